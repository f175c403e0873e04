"""A club as it is stored: only the settings that it changed, so that it follows the defaults."""

import logging
from functools import lru_cache

from msgspec import json
from msgspec.structs import replace

from showhand.core.club.settings import Settings
from showhand.core.errors import InvalidInput
from showhand.core.values import Value
from showhand.store.records import Club

logger = logging.getLogger("showhand")


class ClubRow(Value, frozen=True):
    """The fields are the columns of `schema.clubs`."""

    id: str
    key: str
    frontend: str
    overrides: str = "{}"
    hands: int = 0  # the number of its latest hand


class Defaults:
    """The engine's settings, and each club's laid over them."""

    def __init__(self, settings: Settings) -> None:
        self.base = settings.changed({})
        self.settings = lru_cache(1024)(self._overridden)

    def club(self, row: ClubRow) -> Club:
        shared = self.settings(row.overrides)
        return Club(row.id, row.key, row.frontend, replace(shared, rooms=dict(shared.rooms)))

    def _overridden(self, overrides: str) -> Settings:
        try:
            return self.base.changed(json.decode(overrides))
        except InvalidInput as error:
            logger.warning("a club's settings no longer fit the defaults, so they rest: %s", error)
            return self.base
