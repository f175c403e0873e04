"""The plugin's lines in `.env`. `PluginSettings` has their defaults, and checks them."""

from collections.abc import Iterable

from nonebot.compat import model_dump
from pydantic import BaseModel

from showhand.adapters.hosts.settings import PluginSettings, check_variables, read_settings

_Items = (
    list[int | str] | int | str | None
)  # a JSON list, or items with commas or spaces between them


class Config(BaseModel):
    showhand_priority: int = 0  # ahead of plugins that answer everything, which default to 1
    showhand_language: str | None = None
    showhand_groups: _Items = None
    showhand_admins: _Items = None
    showhand_prefix: int | str | None = None
    showhand_prefixed: _Items = None
    showhand_prefix_common: bool | str | None = None
    showhand_disabled: _Items = None
    showhand_pace: str | None = None
    showhand_pictures: bool | str | None = None
    showhand_font: str | None = None
    showhand_messages_per_minute: int | str | None = None
    showhand_db: str | None = None
    showhand_config: str | None = None
    showhand_port: int | str | None = None
    showhand_host: str | None = None
    showhand_public_url: str | None = None
    showhand_admin_token: str | int | None = None
    showhand_qq_links: bool | str | None = None

    def settings(self, written: Iterable[str]) -> PluginSettings:
        """`written` is every name in `.env` and in the environment."""
        lines = model_dump(self)
        check_variables(written, lines)
        del lines["showhand_priority"]
        return read_settings({key.removeprefix("showhand_"): lines[key] for key in lines})
