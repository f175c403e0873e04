"""What a query is given: a reader's connection, or a locked club in the middle of a command."""

from collections.abc import Sequence
from typing import Protocol

from sqlalchemy import Connection

from showhand.core.club.members import Player
from showhand.store.db.clubs import Defaults
from showhand.store.db.event_log import Hand, TournamentStream
from showhand.store.db.rows import ClubRow


class Reading(Protocol):
    now: float
    defaults: Defaults

    def sql(self) -> Connection: ...

    def club_row(self, id: str) -> ClubRow: ...

    def player_with(self, club: str, key: str) -> Player | None: ...

    def hand(self, id: str) -> Hand: ...

    def sound_hands(self, ids: Sequence[str]) -> list[Hand]:
        """In the order given, without any that is missing or damaged."""

    def tournament(self, id: str) -> TournamentStream: ...
