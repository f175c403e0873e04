"""A command on its way through the writer, and what a commit gives back."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from msgspec import Struct

from showhand.core.club.members import Player
from showhand.core.errors import Refused
from showhand.core.hand.views import View
from showhand.core.tournament.views import Tournament
from showhand.store.db.event_log import Hand, Stream
from showhand.store.db.receipts import Ticket
from showhand.store.db.rows import ClubRow
from showhand.store.types import Outcome, Season

OwnerKind = Literal["club", "player", "hand", "tournament"]
Owner = tuple[OwnerKind, str]


class Job(Struct):
    """`work` is given the locked club that `owner` belongs to, or with no owner the bare batch."""

    work: Callable[[Any], object]
    owner: Owner | None = None
    ticket: Ticket | None = None


class Busy:
    """The answer to a job whose club another server is writing to. The job is to be sent again."""


class Commit(Struct):
    answers: Sequence[object] = ()  # for each job, what it gave or raised
    clubs: list[ClubRow] = []  # that it changed
    hands: list[Hand] = []
    players: list[Player] = []
    foreign: list[str] = []  # clubs found changed by another process, a failover or a restore
    revoked: bool = False  # whether any token may have been revoked
    logged: bool = False  # whether the log's readers have news
    failure: Exception | None = None  # why the database took nothing, if it is at fault


def outcome_of(answer: object) -> Outcome:
    """As much of a command's answer as a receipt keeps."""
    match answer:
        case Outcome():
            return answer
        case View():
            return Outcome(answer.venue.table, answer.id, answer.version)
        case Stream():
            return Outcome(answer.state.opened.venue.table, answer.id, answer.state.version)
        case Tournament():
            return Outcome(tournament=answer.id)
        case Season():
            return Outcome(season=answer.number)
        case Refused():
            return Outcome(refusal=answer.refusal)
    return Outcome()
