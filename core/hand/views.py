"""What a viewer may know of a hand. Frontends and computer players get nothing else."""

from enum import Enum
from typing import Annotated, Final, TypeAlias

from msgspec.structs import replace

from showhand.core.hand.clocks import allowance
from showhand.core.hand.early import Early, Order, early_options
from showhand.core.hand.events import Entrant, Result, VoidReason
from showhand.core.hand.gathering import vacancy
from showhand.core.hand.legal import LAST_ORDINARY_ROUND, NOTHING, awaited, options
from showhand.core.hand.orders import next_seal
from showhand.core.hand.state import Action, Seat, State, Status
from showhand.core.hand.venue import Venue
from showhand.core.moves import Move, Options
from showhand.core.ranking import Category, ranking
from showhand.core.rules import Rules
from showhand.core.values import Discreet, about


class Operator(Enum):
    """Whoever holds the database, and so can see every card that was dealt."""

    OPERATOR = "operator"


OPERATOR: Final = Operator.OPERATOR
Viewer: TypeAlias = str | Operator | None
"""A player's id, the operator, or None for the public."""


class View(Discreet, frozen=True):
    """A hand as one viewer may see it."""

    id: Annotated[str, about("The hand's id.")]
    number: Annotated[int, about("The hand's short number, unique in its club.")]
    version: Annotated[int, about("How many events the hand has. Send it with a move.")]
    status: Annotated[Status, about("A hand gathers, is played, and ends finished or void.")]
    venue: Annotated[Venue, about("Where the hand is played.")]
    rules: Annotated[Rules, about("The rules in force, which the room may since have changed.")]
    seal: Annotated[str | None, about("The sealed deck's root hash, shown before anybody cuts.")]
    seats: Annotated[tuple[Seat, ...], about("In playing order, or of arrival while gathering.")]
    queue: Annotated[tuple[Entrant, ...], about("Those who wait for a seat.")]
    seat: Annotated[int | None, about("The viewer's index in `seats`, or null for an onlooker.")]
    options: Annotated[Options, about("The moves that the viewer may make now.")]
    to_act: Annotated[tuple[str, ...], about("The ids of the players who are awaited.")]
    swapping: Annotated[bool, about("Whether this is a swap round.")]
    card: Annotated[int, about("How many cards each player who is still in has.")]
    round: Annotated[int, about("The latest betting round: 1 to 4, and then the extra rounds.")]
    cap: Annotated[int, about("The most that one player can stake in this hand.")]
    bet: Annotated[int, about("The most that one player has put in during this round.")]
    pot: Annotated[int, about("All the stakes.")]
    actions: Annotated[tuple[Action, ...], about("The bets so far, in order.")]
    asked: Annotated[int, about("The version at which the present decision arose.")]
    asked_at: Annotated[float, about("The time at which the present decision arose.")]
    deadline: Annotated[float | None, about("When the present clock runs out, if one runs.")]
    away: Annotated[tuple[int, ...], about("The seats that are in their grace period.")]
    result: Annotated[Result | None, about("Null until the hand is finished.")]
    void_reason: Annotated[VoidReason | None, about("Null unless the hand is void.")]
    opened_at: Annotated[float, about("When the hand began to gather.")]
    extra_round: Annotated[bool, about("A round after the last card, in which nobody may check.")]
    clock_seconds: Annotated[float, about("The full length of the clock that runs to `deadline`.")]
    vacancy: Annotated[bool, about("Whether a newcomer would get a seat in this hand.")]
    priced: Annotated[int, about("The version at which the round opened, or was last raised.")]
    priced_at: Annotated[float, about("The time at which the present price arose.")]
    early: Annotated[Options, about("The moves that the viewer may give before their turn.")]
    held: Annotated[Move | None, about("The viewer's own early move, until it is made or dropped.")]
    order: Annotated[Order | None, about("The viewer's standing order for this hand's moves.")]
    dealing: Annotated[tuple[str, ...], about("The ids of the players who keep dealing.")]
    next_seal: Annotated[str | None, about("The next hand's seal, while anybody keeps dealing.")]
    category: Annotated[Category | None, about("What the viewer's own cards make so far.")]
    hints: Annotated[bool, about("Whether the viewer may ask for a hint on their turn.")]

    @property
    def over(self) -> bool:
        return self.status in ("finished", "void")


def view(state: State, viewer: Viewer = None, given: tuple[Early, ...] = ()) -> View:
    """`given` are the early moves and standing orders that are held beside the hand."""
    players, opened, seats = state.players, state.opened, state.seats
    seat, mine, early = None, NOTHING, NOTHING
    said = next((one for one in given if one.player == viewer and not one.keeps_dealing), None)
    sealed_ahead = next_seal(state, given) if given else None
    if viewer in players:
        seat = players.index(viewer)
        mine = options(state, seat)
        if mine is NOTHING:
            early = early_options(state, seat)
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
        held=said.held if said else None,
        order=said.order if said else None,
        dealing=tuple([one.player for one in given if one.keeps_dealing]),
        next_seal=sealed_ahead.root if sealed_ahead else None,
        category=None if seat is None else _category(seats[seat], state.rules),
        hints=seat is not None and _allows_hints(state),
    )


def open_seats(state: State, viewer: Viewer) -> tuple[int, ...]:
    """The seats whose hidden cards `viewer` may see."""
    if viewer in state.players:
        return (state.players.index(viewer),)
    return tuple(range(len(state.seats))) if viewer is OPERATOR else ()


def _category(seat: Seat, rules: Rules) -> Category | None:
    if seat.hole is None:
        return None
    cards = (seat.hole, *seat.up)
    return ranking(rules).category((*cards, seat.drawn) if seat.drawn else cards)


def _allows_hints(state: State) -> bool:
    """Only against computers alone, and never where the result is ranked against other people's."""
    venue = state.opened.venue
    if venue.tournament or (venue.practice and venue.practice.kind == "daily"):
        return False
    return [seat.bot for seat in state.seats].count(None) == 1
