"""What the owner of a bot can set, in NoneBot's `.env` or in AstrBot's form."""

import logging
import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from typing import Annotated, Any
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta

from showhand import InvalidInput
from showhand.adapters.text.languages import Language, language_of
from showhand.chat import ChatSettings
from showhand.core.checks import convert

logger = logging.getLogger("showhand")

_OURS = "SHOWHAND_"
_WORDS = ("prefixed", "disabled")
_IDS = ("groups", "admins")
_BETWEEN_IDS = re.compile(r"[,、;\s]")
_BETWEEN_WORDS = re.compile(r"[,、;\n]|(?<![ -~])\s|\s(?![ -~])")  # "new season" is one word
_LOOPBACK = "127.0.0.1"


class PluginSettings(ChatSettings, frozen=True, kw_only=True):
    language: Language = "zh-Hans"  # of a group that has not chosen one
    prefix_common: bool = True  # so that 签到 and the like stay with the other plugins
    db: str | None = None  # a file or a PostgreSQL URL; by default, in the plugin's folder
    config: str | None = None  # a TOML file as for `showhand serve`, less [chat], host and port
    port: Annotated[int, Meta(ge=0, le=65535)] = 0  # of the web pages, which are off at 0
    host: str | None = None  # the address to listen on; by default, chosen to suit public_url
    public_url: str | None = None  # where players' phones reach that port
    admin_token: str | None = None  # opens the operator's page, at /admin on that port
    qq_links: bool = False  # an official QQ bot has registered the domain of `public_url`

    def __repr__(self) -> str:
        return "PluginSettings(...)"  # it may hold a secret

    @property
    def listen_on(self) -> str:
        """Open to other machines only if the public address plainly leads straight to our port."""
        address = urlsplit(self.public_url or "")
        direct = address.scheme == "http" and address.netloc.endswith(f":{self.port}")
        remote = address.hostname not in ("localhost", _LOOPBACK, "::1")
        return self.host or ("0.0.0.0" if direct and remote else _LOOPBACK)


def read_settings(values: Mapping[str, object]) -> PluginSettings:
    """The settings from what a person typed. Whatever is left blank keeps its default."""
    kinds = {field.name: field.type for field in msgspec.structs.fields(PluginSettings)}
    given = {
        name: _as_meant(name, value.strip() if isinstance(value, str) else value, kinds.get(name))
        for name, value in values.items()
    }
    return convert({k: v for k, v in given.items() if v not in (None, "")}, PluginSettings)


def check_variables(written: Iterable[str], known: Iterable[str]) -> None:
    """A misspelt SHOWHAND_GROUPS would serve every group, so a near miss is refused."""

    def ours(names: Iterable[str]) -> set[str]:
        return {one.removeprefix(_OURS) for one in map(str.upper, names) if one.startswith(_OURS)}

    settings = ours(known)
    for name in sorted(ours(written) - settings):
        if meant := get_close_matches(name, settings, n=1, cutoff=0.8):
            raise InvalidInput(
                "{name} is not a setting; did you mean {meant}?",
                key="plugin_setting_misspelt",
                name=_OURS + name,
                meant=_OURS + meant[0],
            )
        logger.warning("%s is not a setting of the plugin's", _OURS + name)


def _as_meant(name: str, value: object, kind: Any) -> object:
    """A form gives text for a number, and `.env` a number for text, or one item for a list."""
    if value is None or value == "":
        return None
    if name in _IDS + _WORDS:
        items = value if isinstance(value, list | tuple | set) else [value]
        text = unicodedata.normalize("NFKC", ",".join(map(str, items)))
        parts = (_BETWEEN_IDS if name in _IDS else _BETWEEN_WORDS).split(text)
        return [item for part in parts if (item := part.strip(" \t[]'\"“”‘’【】"))]
    if name == "language":
        return language_of(str(value)) or value
    if name in ("prefix", "admin_token"):
        return str(value)
    with suppress(msgspec.ValidationError):  # `convert` names the fault afterwards
        return msgspec.convert(value, kind or Any, strict=False)
    return value
