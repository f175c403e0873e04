"""The operator's one TOML file. docs/operation.md describes every key."""

import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from ipaddress import ip_network
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from showhand import Bot, InvalidInput, Rules, Settings
from showhand.adapters.bots import load_bot
from showhand.adapters.text.files import file_name, located, read_text
from showhand.core.bots import BOTS
from showhand.core.checks import check_name, convert

ADMIN_TOKEN_VARIABLE = "SHOWHAND_ADMIN_TOKEN"

_VARIABLE = re.compile(r"\$\{([A-Za-z_][A-Za-z0-9_]*)\}")
_LOOK_ALIKE = re.compile("[\u00a0\u200b“”‘’【】。\u3000！-～]")  # from chat apps and input methods
_ADMIN_TOKEN = re.compile(r"[!-~]{16,256}")
_PUBLIC_URL = re.compile(r"https?://[^\s/?#@]+/?")

Count = Annotated[int, Meta(ge=1, le=10**9)]


class _Table(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    def __repr__(self) -> str:
        return f"{type(self).__name__}(...)"  # it may hold a secret


class Server(_Table, frozen=True):
    host: Annotated[str, Meta(min_length=1)] = "127.0.0.1"
    port: Annotated[int, Meta(ge=0, le=65535)] = 8000
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    cors_origins: tuple[str, ...] = ()
    admin_token: str | None = None
    private_metrics: bool = False
    log_format: Literal["auto", "text", "json"] = "auto"
    access_log: bool = False


class Limits(_Table, frozen=True):
    """An address may be a whole office, so those who are signed in are counted one by one."""

    player_requests_per_second: Count = 30
    address_requests_per_second: Count = 60
    address_sign_ups_per_hour: Count = 300
    address_logins: Count = 30  # sign-in codes, in the five minutes that one lasts
    player_tables_per_hour: Count = 30
    address_tables_per_hour: Count = 600
    player_seatings_per_hour: Count = 120
    address_seatings_per_hour: Count = 3000
    player_streams: Count = 16
    address_streams: Count = 1000
    streams: Count = 10_000


class _File(_Table, frozen=True):
    server: Server = Server()
    limits: Limits = Limits()
    wallet: dict[str, Any] = {}
    rooms: dict[str, Any] = {}
    bots: dict[str, str] = {}
    chat: dict[str, dict[str, Any]] = {}


_HOMES = {
    **dict.fromkeys(Server.__struct_fields__, "[server]"),
    **dict.fromkeys(Limits.__struct_fields__, "[limits]"),
    **dict.fromkeys(set(Settings.__struct_fields__) - {"rooms"}, "[wallet]"),
    **dict.fromkeys(Rules.__struct_fields__, "a room, such as [rooms.classic]"),
}


@dataclass(frozen=True, repr=False)
class Config:
    server: Server
    limits: Limits
    settings: Settings
    bots: Mapping[str, Bot]  # the operator's own computer players
    chat: Mapping[str, Mapping[str, Any]]  # each frontend checks its own table


def load_config(path: str | None = None) -> Config:
    """The configuration in a file, or the defaults."""
    if path is None:
        return parse_config("")
    text = read_text(path)
    with located(file_name(path)):
        return parse_config(text)


def parse_config(text: str, environment: Mapping[str, str] = os.environ) -> Config:
    document = _read_toml(text, environment)
    for key in document:
        if key in _HOMES:
            raise InvalidInput(f"the setting {key!r} belongs under {_HOMES[key]}")
    file = convert(document, _File)
    return Config(
        _checked(file.server, environment),
        file.limits,
        _settings(file),
        {name: _bot(name, source) for name, source in file.bots.items()},
        file.chat,
    )


def server_config(**server: object) -> Config:
    """The defaults, with these settings of `[server]`."""
    return Config(_checked(convert(server, Server), {}), Limits(), Settings(), {}, {})


def _read_toml(text: str, environment: Mapping[str, str]) -> Any:
    try:
        return _expanded(tomllib.loads(text), "", environment)
    except tomllib.TOMLDecodeError as error:
        problem = str(error)
        if number := re.search(r"at line (\d+)", problem):
            line = text.split("\n")[int(number[1]) - 1]
            if stray := _LOOK_ALIKE.search(line):
                problem += f"; type a plain character for {stray[0]!r}"
        raise InvalidInput(f"not valid TOML: {problem}") from None
    except InvalidInput:
        raise
    except (RecursionError, ValueError):
        raise InvalidInput("not valid TOML: a value is too long or nested too deep") from None


def _expanded(value: object, place: str, environment: Mapping[str, str]) -> object:
    """`value` with each `${NAME}` in its strings replaced from the environment."""

    def look_up(variable: re.Match[str]) -> str:
        if found := environment.get(variable[1], "").strip():
            return found
        raise InvalidInput(f"{place[1:]}: the environment variable {variable[1]} is not set")

    match value:
        case str():
            return _VARIABLE.sub(look_up, value)
        case list():
            return [_expanded(item, place, environment) for item in value]
        case dict():
            return {key: _expanded(value[key], f"{place}.{key}", environment) for key in value}
    return value


def _checked(server: Server, environment: Mapping[str, str]) -> Server:
    token = environment.get(ADMIN_TOKEN_VARIABLE, "").strip() or server.admin_token
    if token is not None and not _ADMIN_TOKEN.fullmatch(token):
        raise InvalidInput("the admin token must be 16 to 256 ASCII characters, with no spaces")
    url = server.public_url
    if url is not None and not _PUBLIC_URL.fullmatch(url):
        raise InvalidInput("server.public_url: write it as https://cards.example.org, with no path")
    if server.private_metrics and token is None:
        raise InvalidInput("server.private_metrics needs an admin token")
    for origin in server.cors_origins:
        if origin != "*" and not _PUBLIC_URL.fullmatch(origin):
            problem = f"write {origin[:80]!r} as https://app.example.org, with no path"
            raise InvalidInput(f"server.cors_origins: {problem}")
    for proxy in server.trusted_proxies:
        try:
            ip_network(proxy)
        except ValueError:
            problem = f"{proxy[:80]!r} is no IP address, nor a network such as 10.0.0.0/8"
            raise InvalidInput(f"server.trusted_proxies: {problem}") from None
    return msgspec.structs.replace(server, admin_token=token, public_url=url and url.rstrip("/"))


def _settings(file: _File) -> Settings:
    with located("wallet"):
        if "rooms" in file.wallet:
            raise InvalidInput("rooms have tables of their own, such as [rooms.classic]")
        settings = Settings().changed(file.wallet)
    for name in file.rooms:
        if "/" in name or not name.strip("."):
            raise InvalidInput(f"room {name[:40]!r}: this name cannot be part of an address")
    return settings.changed({"rooms": file.rooms})


def _bot(name: str, source: str) -> Bot:
    with located(f"bots.{name[:40]}"):
        if check_name(name) in BOTS:
            raise InvalidInput("a built-in computer player has this name")
        return load_bot(source)
