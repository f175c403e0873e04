"""Folded hands and tournaments, kept so that their events are read only once."""

from collections.abc import Iterable
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache
from sqlalchemy import Connection

from showhand.store.db.event_log import HANDS, TOURNAMENTS, Hand, TournamentStream

MAX_CACHED_HANDS = 4096
_MAX_CACHED_TOURNAMENTS = 64


class _Cached(NamedTuple):
    hand: Hand
    checked: int  # the count of doubts when it was last known to be stored


class Cache:
    """Any thread may use it.

    A cached hand may always save reading its events again, since the event log checks it. It stands
    in for a query only until its club is found to have changed other than through this process.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._hands = LRUCache[str, _Cached](MAX_CACHED_HANDS)
        self._tournaments = LRUCache[str, TournamentStream](_MAX_CACHED_TOURNAMENTS)
        self._doubts = 0
        self._doubted: dict[str, int] = {}  # for each club, the count when it was last doubted

    def known(self, id: str) -> Hand | None:
        """The hand as it was once stored."""
        with self._lock:
            found = self._hands.get(id)
        return found.hand if found else None

    def trusted(self, id: str) -> Hand | None:
        """The hand with all of this process's commits, unless its club has changed without us."""
        with self._lock:
            found = self._hands.get(id)
        if found and found.checked >= self.last_doubt(found.hand.state.opened.venue.club):
            return found.hand
        return None

    def load_hand(self, connection: Connection, id: str) -> Hand:
        checked, hand = self._doubts, HANDS.load_one(connection, id, self.known)
        self._keep(hand, checked)
        return hand

    def load_hands(self, connection: Connection, ids: Iterable[str]) -> dict[str, Hand]:
        checked, hands = self._doubts, HANDS.load(connection, ids, self.known)
        for hand in hands.values():
            self._keep(hand, checked)
        return hands

    def load_tournament(self, connection: Connection, id: str) -> TournamentStream:
        with self._lock:
            known = self._tournaments.get(id)
        found = TOURNAMENTS.load_one(connection, id, lambda _: known)
        with self._lock:
            self._tournaments[id] = found
        return found

    def committed(self, hand: Hand) -> None:
        self._keep(hand, self._doubts, newest=True)

    def doubt(self, clubs: Iterable[str]) -> None:
        self._doubts += 1
        self._doubted.update(dict.fromkeys(clubs, self._doubts))

    def last_doubt(self, club: str) -> int:
        """A number that rises whenever the club is found to have changed without us."""
        return self._doubted.get(club, 0)

    def _keep(self, hand: Hand, checked: int, newest: bool = False) -> None:
        """A slow read must not replace what a later read or commit has put here."""
        age = checked, hand.state.version + newest
        with self._lock:
            known = self._hands.get(hand.id)
            if known is None or (known.checked, known.hand.state.version) < age:
                self._hands[hand.id] = _Cached(hand, checked)
