"""The operator's one TOML file. The comment on each key is its line in the manual."""

import logging
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from ipaddress import ip_address, ip_network
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta

from showhand import Bot, InvalidInput, Rules, Sentence, Settings
from showhand.adapters.library.bots import load_bot
from showhand.adapters.serving.extras import Extras, load_extras
from showhand.adapters.text.files import file_name, located, read_text
from showhand.adapters.text.safe_toml import decode_toml
from showhand.core.bots import BOTS
from showhand.core.checks import check_name, convert
from showhand.core.errors import at, quoted

logger = logging.getLogger("showhand")

ADMIN_TOKEN_VARIABLE = "SHOWHAND_ADMIN_TOKEN"

_ADMIN_TOKEN = re.compile(r"[!-~]{16,256}")
_ORIGIN = re.compile(r"https?://(\[[\w:.]+\]|[\w-]+(\.[\w-]+)*\.?)(:[0-9]+)?/?")
_SECRET = re.compile(r"token|secret|password|key$")
# As a shell, PowerShell, cmd.exe or a template would have read it.
_UNEXPANDED = re.compile(r"\$(env:)?[A-Za-z_]\w*|%[A-Za-z_]\w*%|.*(\$[{(]|\{\{).+[})].*", re.I)

Count = Annotated[int, Meta(ge=1, le=10**9)]
Warn = Callable[[str], None]  # hears of what is probably a mistake, but need not stop the server


class _Table(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    def __repr__(self) -> str:
        return f"{type(self).__name__}(...)"  # it may hold a secret


class Server(_Table, frozen=True):
    host: Annotated[str, Meta(min_length=1)] = "127.0.0.1"  # 0.0.0.0 lets other machines in
    port: Annotated[int, Meta(ge=0, le=65535)] = 8000  # 0 is any free one
    public_url: str | None = None  # where players reach the site; chat needs it for links
    trusted_proxies: tuple[str, ...] = ()  # addresses or networks whose X-Forwarded-For counts
    cors_origins: tuple[str, ...] = ()  # other origins whose pages may call the API, or "*"
    admin_token: str | None = None  # 16 to 256 characters; SHOWHAND_ADMIN_TOKEN overrides it
    log_format: Literal["auto", "text", "json"] = "auto"  # auto is text at a terminal
    access_log: bool = False  # a log entry for each request


class Limits(_Table, frozen=True):
    """An address may be a whole office, so those who are signed in are counted one by one.

    Each server counts for itself, and an IPv6 /64 is one address.
    """

    player_requests_per_second: Count = 30  # ten seconds' worth may come at once
    address_requests_per_second: Count = 60  # with no token and, counted apart, with a bad one
    address_sign_ups_per_hour: Count = 300  # all may come at once
    address_logins: Count = 30  # sign-in codes, in the five minutes that one lasts
    player_tables_per_hour: Count = 30  # opened; finishing a hand starts the count again
    address_tables_per_hour: Count = 600  # the same for one address
    player_seatings_per_hour: Count = 120  # seats taken; finishing a hand starts it again
    address_seatings_per_hour: Count = 3000  # the same for one address
    player_keys_per_day: Count = 100_000  # each `Idempotency-Key` is kept for eight days
    address_keys_per_day: Count = 500_000  # the same for one address
    player_refusals_per_hour: Count = 300  # of requests with a key; accepted moves go on past it
    address_refusals_per_hour: Count = 3000  # the same for one address
    player_streams: Count = 16  # open at once
    address_streams: Count = 1000  # the same for one address
    streams: Count = 10_000  # the same for the whole server
    address_slow_requests: Count = 32  # that have not arrived whole after 2 seconds


class Backups(_Table, frozen=True):
    keep: Annotated[int, Meta(ge=0, le=1000)] = 3  # daily copies of SQLite; with 0, none
    folder: Annotated[str, Meta(pattern="^[^\0]+$")] = "backups"  # from the database's own


class _File(_Table, frozen=True):
    modules: tuple[str, ...] = ()
    messages: dict[str, dict[str, Any]] = {}
    server: Server = Server()
    limits: Limits = Limits()
    backups: Backups = Backups()
    wallet: dict[str, Any] = {}
    club: dict[str, Any] = {}
    rooms: dict[str, Any] = {}
    bots: dict[str, str] = {}
    chat: dict[str, dict[str, Any]] = {}


_NO_BACKUPS = Backups()
_HOMES = {
    **dict.fromkeys(Server.__struct_fields__, "[server]"),
    **dict.fromkeys(Limits.__struct_fields__, "[limits]"),
    **dict.fromkeys(Backups.__struct_fields__, "[backups]"),
    **dict.fromkeys(set(Settings.__struct_fields__) - {"rooms"}, "[club]"),
    **dict.fromkeys(("starting_chips", "check_in", "relief", "relief_times"), "[wallet]"),
    **dict.fromkeys(
        Rules.__struct_fields__, Sentence("a room, such as [rooms.classic]", key="room_table")
    ),
}


@dataclass(frozen=True, repr=False)
class Config:
    server: Server
    limits: Limits
    settings: Settings
    bots: Mapping[str, Bot]  # the operator's own computer players
    chat: Mapping[str, Mapping[str, Any]]  # each frontend checks its own table
    backups: Backups = _NO_BACKUPS
    extras: Extras = field(default_factory=Extras)


def load_config(path: str | None = None, warn: Warn = logger.warning) -> Config:
    """The configuration in a file, or the defaults."""
    if path is None:
        return parse_config("")
    text, name = read_text(path), file_name(path)
    with located(name):
        return parse_config(text, warn=lambda warning: warn(at(name, warning)))


def parse_config(
    text: str, environment: Mapping[str, str] = os.environ, warn: Warn = logger.warning
) -> Config:
    document = decode_toml(text, environment, warn)
    _check_places(document)
    _drop_private_metrics(document.get("server"), warn)
    file = convert(document, _File)
    for name, table in file.chat.items():
        for key in filter(_SECRET.search, table):
            _check_expanded(f"chat.{name}.{key}", table[key])
    return Config(
        _checked(file.server, environment),
        file.limits,
        _settings(file),
        {name: _bot(name, source) for name, source in file.bots.items()},
        file.chat,
        file.backups,
        load_extras(file.modules, file.messages),
    )


def server_config(**server: object) -> Config:
    """The defaults, with these settings of `[server]`."""
    checked = _checked(convert(server, Server), {})
    return Config(checked, Limits(), Settings(), {}, {})


def _check_places(document: Mapping[str, Any]) -> None:
    """Name the right table for a setting that is in the wrong one, or in none."""
    for name in ("", "server", "limits", "backups", "wallet", "club"):
        table = document.get(name) if name else document
        for key in table if isinstance(table, dict) else ():
            as_in_the_first_release = (name, key) == ("wallet", "utc_offset")
            if _HOMES.get(key, f"[{name}]") != f"[{name}]" and not as_in_the_first_release:
                raise InvalidInput(
                    "the setting {name} belongs under {homes}",
                    key="setting_misplaced",
                    name=repr(key),
                    homes=_HOMES[key],
                )


def _drop_private_metrics(server: object, warn: Warn) -> None:
    """A file of 0.2.0 may name this option, which is now always on."""
    if isinstance(server, dict) and server.pop("private_metrics", True) is not True:
        warn(
            Sentence(
                "server.private_metrics: /metrics always needs the admin token; delete this line",
                key="metrics_are_private",
            )
        )


def _checked(server: Server, environment: Mapping[str, str]) -> Server:
    overriding = environment.get(ADMIN_TOKEN_VARIABLE, "").strip()
    _check_expanded("server.admin_token", server.admin_token)
    _check_expanded(ADMIN_TOKEN_VARIABLE, overriding)
    token, url = overriding or server.admin_token, server.public_url
    if token is not None and not _ADMIN_TOKEN.fullmatch(token):
        raise InvalidInput(
            "the admin token must be 16 to 256 ASCII characters, with no spaces",
            key="bad_admin_token",
        )
    if url is not None and not _is_origin(url):
        raise InvalidInput(
            "server.public_url: write it as https://cards.example.org, "
            "with a host and port that players can reach, and no path",
            key="bad_public_url",
        )
    for origin in server.cors_origins:
        if origin != "*" and not _is_origin(origin):
            problem = Sentence(
                "write {origin} as https://app.example.org, with no path",
                key="bad_origin",
                origin=quoted(origin),
            )
            raise InvalidInput(at("server.cors_origins", problem))
    for proxy in server.trusted_proxies:
        try:
            ip_network(proxy)
        except ValueError:
            problem = Sentence(
                "{proxy} is no IP address, nor a network such as 10.0.0.0/8",
                key="bad_trusted_proxy",
                proxy=quoted(proxy),
            )
            raise InvalidInput(at("server.trusted_proxies", problem)) from None
    return msgspec.structs.replace(server, admin_token=token, public_url=url and url.rstrip("/"))


def _check_expanded(place: str, secret: object) -> None:
    """Anybody could guess a secret that is only the name of a variable."""
    if isinstance(secret, str) and _UNEXPANDED.fullmatch(secret.strip()[:1000]):
        raise InvalidInput(
            "{place}: this is the name of a variable, not a secret; "
            "give the secret itself, or write {variable} in the configuration file",
            key="unexpanded_secret",
            place=place,
            variable='"${NAME}"',
        )


def _is_origin(url: str) -> bool:
    """Whether a browser could open this address, which has no path."""
    try:
        parts = urlsplit(url)
        host = parts.hostname or ""
        numeric = "[" in url or not host.strip("0123456789.")
        nowhere = parts.port == 0 or (numeric and ip_address(host).is_unspecified)
    except ValueError:
        return False
    return bool(_ORIGIN.fullmatch(url)) and not nowhere


def _settings(file: _File) -> Settings:
    if twice := file.wallet.keys() & file.club.keys():
        raise InvalidInput(
            "the setting {twice} is under both [wallet] and [club]",
            key="setting_twice",
            twice=repr(min(twice)),
        )
    settings = Settings()
    for name, table in (("wallet", file.wallet), ("club", file.club)):
        with located(name):
            if "rooms" in table:
                raise InvalidInput(
                    "rooms have tables of their own, such as [rooms.classic]", key="rooms_misplaced"
                )
            settings = settings.changed(table)
    for name in file.rooms:
        if "/" in name or not name.strip("."):
            raise InvalidInput(
                "room {name}: this name cannot be part of an address",
                key="bad_room_name",
                name=quoted(name, 40),
            )
    return settings.changed({"rooms": file.rooms})


def _bot(name: str, source: str) -> Bot:
    with located(f"bots.{name[:40]}"):
        if check_name(name) in BOTS:
            raise InvalidInput("a built-in computer player has this name", key="bot_name_taken")
        return load_bot(source)
