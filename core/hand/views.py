"""What a viewer may know of a hand. Frontends and computer players get nothing else."""

from enum import Enum
from typing import Final, TypeAlias

from msgspec.structs import replace

from showhand.core.hand.clocks import allowance
from showhand.core.hand.early import Early, early_options
from showhand.core.hand.events import Entrant, Result, VoidReason
from showhand.core.hand.gathering import vacancy
from showhand.core.hand.legal import LAST_ORDINARY_ROUND, NOTHING, awaited, options
from showhand.core.hand.state import Action, Seat, State, Status
from showhand.core.hand.venue import Venue
from showhand.core.moves import Move, Options
from showhand.core.rules import Rules
from showhand.core.values import Discreet


class Operator(Enum):
    """Whoever holds the database, and so can see every card that was dealt."""

    OPERATOR = "operator"


OPERATOR: Final = Operator.OPERATOR
Viewer: TypeAlias = str | Operator | None
"""A player's id, the operator, or None for the public."""


class View(Discreet, frozen=True):
    id: str
    number: int  # short, and unique in the club
    version: int  # how many events the hand has
    status: Status
    venue: Venue
    rules: Rules
    seal: str | None  # the root of the sealed deck
    seats: tuple[Seat, ...]  # in playing order; in order of arrival while gathering
    queue: tuple[Entrant, ...]
    seat: int | None  # the viewer's
    options: Options  # the viewer's
    to_act: tuple[str, ...]
    swapping: bool
    card: int  # how many cards each player still in has
    round: int  # the latest betting round: 1 to 4, and then the extra rounds
    cap: int
    bet: int  # the most that one player has put in during this round
    pot: int
    actions: tuple[Action, ...]
    asked: int  # the version at which the present decision arose
    asked_at: float
    deadline: float | None
    away: tuple[int, ...]  # the seats in their grace period
    result: Result | None
    void_reason: VoidReason | None
    opened_at: float
    extra_round: bool  # a round after the last card, in which nobody may check
    clock_seconds: float  # the full length of the clock that runs to `deadline`
    vacancy: bool  # whether a newcomer would get a seat in this hand
    priced: int  # the version at which the betting round opened, or was last raised
    priced_at: float
    early: Options  # what the viewer may give before their turn
    held: Move | None  # what the viewer has given early

    @property
    def over(self) -> bool:
        return self.status in ("finished", "void")


def view(state: State, viewer: Viewer = None, given: tuple[Early, ...] = ()) -> View:
    """`given` are the early moves that are held beside the hand."""
    players, opened, seats = state.players, state.opened, state.seats
    seat, mine, early, held = None, NOTHING, NOTHING, None
    if viewer in players:
        seat = players.index(viewer)
        mine = options(state, seat)
        if mine is NOTHING:
            early = early_options(state, seat)
            held = next((one.held for one in given if one.player == viewer), None)
    if state.holes and viewer is not None:
        shown = list(seats)
        for at in open_seats(state, viewer):
            drawn = state.drawn[at] if state.drawn else None
            shown[at] = replace(seats[at], hole=state.holes[at], drawn=drawn)
        seats = tuple(shown)
    return View(
        id=opened.hand,
        number=opened.number,
        version=state.version,
        status=state.status,
        venue=opened.venue,
        rules=state.rules,
        seal=opened.seal.root if opened.seal else None,
        seats=seats,
        queue=state.queue,
        seat=seat,
        options=mine,
        to_act=tuple([players[at] for at in awaited(state)]),
        swapping=state.phase == "swapping",
        card=state.card,
        round=state.round,
        cap=state.cap,
        bet=state.top - state.floor,
        pot=state.pot,
        actions=state.actions,
        asked=state.asked,
        asked_at=state.asked_at,
        deadline=state.deadline,
        away=state.away,
        result=state.result,
        void_reason=state.void_reason,
        opened_at=opened.at,
        extra_round=state.round > LAST_ORDINARY_ROUND,
        clock_seconds=allowance(state),
        vacancy=not state.card and vacancy(state),
        priced=state.priced,
        priced_at=state.priced_at,
        early=early,
        held=held,
    )


def open_seats(state: State, viewer: Viewer) -> tuple[int, ...]:
    """The seats whose hidden cards `viewer` may see."""
    if viewer in state.players:
        return (state.players.index(viewer),)
    return tuple(range(len(state.seats))) if viewer is OPERATOR else ()
