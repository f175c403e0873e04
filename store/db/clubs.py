"""A club stores only the settings that it has changed, so that it follows the engine's defaults."""

import logging
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any

from msgspec import DecodeError, json
from msgspec.structs import replace
from sqlalchemy import Connection, select

from showhand.core.club.members import Club
from showhand.core.club.settings import Settings
from showhand.core.errors import InvalidInput, NotFound, Sentence
from showhand.store.db import schema
from showhand.store.db.rows import CLUBS, ClubRow

logger = logging.getLogger("showhand")


class Defaults:
    """The engine's settings, with each club's laid over them, and its computer players."""

    def __init__(self, settings: Settings, bots: Collection[str] = ()) -> None:
        self._bots = bots
        self.base = settings.changed({})
        self.settings = lru_cache(1024)(self._overridden)

    def club(self, row: ClubRow) -> Club:
        shared = self.settings(row.overrides)
        settings = replace(shared, rooms=dict(shared.rooms))
        return Club(row.id, row.key, row.frontend, settings, row.closed, row.season)

    def check_bot(self, bot: str) -> str:
        if bot not in self._bots:
            raise NotFound("computer player", bot)
        return bot

    def _overridden(self, overrides: str) -> Settings:
        try:
            return self.base.changed(self.base.shortened(read_overrides(overrides)))
        except InvalidInput as error:
            logger.warning(
                Sentence(
                    "a club's settings cannot be used, so it has the defaults: {error}",
                    key="settings_unusable",
                    error=error,
                )
            )
            return self.base


def read_overrides(text: str) -> dict[str, Any]:
    try:
        return json.decode(text, type=dict[str, Any])
    except DecodeError:
        raise InvalidInput(
            "the club's stored settings are damaged; reset them", key="settings_damaged"
        ) from None


def clubs_of(connection: Connection, frontends: Iterable[str]) -> list[ClubRow]:
    query = select(schema.clubs).where(schema.clubs.c.frontend.in_(list(frontends)))
    return CLUBS.sound(connection.execute(query.order_by(schema.clubs.c.id)))
