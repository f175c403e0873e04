"""The plugin's lines in `.env`. `PluginSettings` has their defaults, and checks them."""

import logging
from collections.abc import Iterable
from difflib import get_close_matches

from nonebot.compat import model_dump
from pydantic import BaseModel

from showhand import InvalidInput
from showhand.adapters.hosts.settings import PluginSettings, read_settings

logger = logging.getLogger("showhand")

_OURS = "showhand_"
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
    showhand_qq_links: bool | str | None = None

    def settings(self, written: Iterable[str]) -> PluginSettings:
        """`written` is every name in `.env` and the environment, among which may be a slip.

        A misspelt SHOWHAND_GROUPS would serve every group, so it keeps the plugin from starting.
        """
        lines = {key.removeprefix(_OURS): value for key, value in model_dump(self).items()}
        names = {
            name.lower().removeprefix(_OURS) for name in written if name.lower().startswith(_OURS)
        }
        for name in sorted(names - {*lines, "admin_token"}):
            if meant := get_close_matches(name, lines, n=1, cutoff=0.8):
                raise InvalidInput(
                    "{name} is not a setting; did you mean {meant}?",
                    key="plugin_setting_misspelt",
                    name=(_OURS + name).upper(),
                    meant=(_OURS + meant[0]).upper(),
                )
            logger.warning("%s is not a setting of the plugin's", (_OURS + name).upper())
        del lines["priority"]
        return read_settings(lines)
