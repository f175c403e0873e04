"""Honours are a follower of the public log, with nothing that a host's own follower lacks."""

import asyncio
import logging
import time
from collections.abc import Iterable

from msgspec import json
from msgspec.structs import replace

from showhand.core import honours as rules
from showhand.core.errors import FollowerStopped
from showhand.core.honours import HONOURS, Award, Honour, HonourKind
from showhand.store.api.game import Game
from showhand.store.game.honours import NAME, Shelf
from showhand.store.log.following import Following
from showhand.store.log.pages import Log
from showhand.store.types import LogEntry

logger = logging.getLogger("showhand")

_NEWS_KEPT = 20
_SET_ASIDE_SECONDS = 60.0


def award(game: Game, entry: LogEntry) -> None:
    """Handling an entry again changes nothing, so the follower may be rewound."""
    awards, players = _awards(entry), _players(entry)
    news: list[Honour] = []
    concerned = sorted({*players, *(id for id, _ in awards)})
    notes = game.notes(NAME, keys=concerned)
    for player in concerned:
        shelf = Shelf.of(notes.get(player))
        earned, days = [kind for id, kind in awards if id == player], shelf.days
        if player in players and entry.day not in days:
            earned += rules.of_another_day(days, entry.day)
            days = tuple(sorted([*days, entry.day])[-rules.DAYS_REMEMBERED :])
        if shelf.cursor < entry.cursor and (earned or days != shelf.days):
            held = _with(shelf.honours, earned, player, entry)
            _keep(game, player, Shelf(held, days, entry.cursor))
            news += (one for one in held if one.kind in earned)
    if news:
        latest = (*Shelf.of(game.note(NAME, entry.club)).honours, *news)
        _keep(game, entry.club, Shelf(latest[-_NEWS_KEPT:]))


class Honouring:
    """Runs the follower only when it is asked to, so that many entries share one commit."""

    def __init__(self, log: Log) -> None:
        self._feed = log.feed
        self._following = Following(log, NAME, award)
        self._turn = asyncio.Lock()
        self._seen: int | None = None
        self._not_before = 0.0

    async def keep_up(self) -> None:
        async with self._turn:
            if (news := self._feed.log_news) == self._seen or time.monotonic() < self._not_before:
                return
            try:
                await self._following.catch_up()
                self._seen = news
            except FollowerStopped as stopped:
                self._not_before = time.monotonic() + _SET_ASIDE_SECONDS
                logger.error(stopped)


def _awards(entry: LogEntry) -> list[Award]:
    if entry.view:
        return list(rules.of_hand(entry.view))
    if entry.tournament:
        return list(rules.of_tournament(entry.tournament))
    if entry.season:
        return list(rules.of_season([(one.player, one.rank) for one in entry.season.standings]))
    return list(rules.of_day(entry.daily)) if entry.daily else []


def _players(entry: LogEntry) -> set[str]:
    """Those for whom it is a day of play."""
    if entry.view and entry.view.result:
        return {seat.player for seat in entry.view.seats if not seat.bot}
    return {one.player for one in entry.daily.standings} if entry.daily else set()


def _with(
    held: Iterable[Honour], earned: Iterable[HonourKind], player: str, entry: LogEntry
) -> tuple[Honour, ...]:
    by_kind = {one.kind: one for one in held}
    for kind in earned:
        new = Honour(kind, player, entry.at, entry.id, entry.cursor)
        by_kind[kind] = replace(new, times=by_kind[kind].times + 1) if kind in by_kind else new
    return tuple(by_kind[kind] for kind in HONOURS if kind in by_kind)


def _keep(game: Game, key: str, shelf: Shelf) -> None:
    game.set_note(NAME, key, json.encode(shelf).decode())
