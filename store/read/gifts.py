"""Which of the day's gifts a player has had. The ledger is the only record of them."""

from sqlalchemy import Connection

from showhand.core.club import calendar
from showhand.core.club.gifts import Today
from showhand.core.club.settings import Settings
from showhand.store.db import bulk, schema


def check_in_id(settings: Settings, player: str, now: float) -> str:
    return f"check-in:{player}:{calendar.day(now, settings.utc_offset)}"


def relief_id(settings: Settings, player: str, now: float, number: int) -> str:
    return f"relief:{player}:{calendar.day(now, settings.utc_offset)}:{number}"


def given_today(connection: Connection, settings: Settings, player: str, now: float) -> Today:
    check_in = check_in_id(settings, player, now)
    reliefs = [relief_id(settings, player, now, n) for n in range(settings.relief_times)]
    given = {row.id for row in bulk.lookup(connection, schema.ledger, [check_in, *reliefs])}
    last = max((n for n, id in enumerate(reliefs, 1) if id in given), default=0)
    return Today(check_in in given, last)
