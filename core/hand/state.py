"""A hand at one moment. Only `evolve` makes one, and only `views` shows one."""

from typing import Annotated, Literal

from showhand.core.cards import Card
from showhand.core.hand.events import Entrant, Opened, Result, VoidReason
from showhand.core.hand.venue import Traits, traits
from showhand.core.moves import Bet
from showhand.core.rules import Rules
from showhand.core.values import Discreet, Value, about

Status = Literal["gathering", "playing", "finished", "void"]
Phase = Literal["dealing", "swapping", "betting"]


class Seat(Discreet, frozen=True):
    """A seat as the public sees it. A view adds the hidden cards that its viewer may see."""

    player: Annotated[str, about("The player's id. A computer's is like `bot-1`.")]
    name: Annotated[str, about("The player's name when they sat down.")]
    bot: Annotated[str | None, about("The level of a computer player, or null for a person.")]
    chips: Annotated[int, about("The chips that the player brought to the hand.")]
    ready: Annotated[bool, about("Whether the player is ready for the deal.")]
    stake: Annotated[int, about("All that the player has put in, the ante included.")] = 0
    up: Annotated[tuple[Card, ...], about("The face-up cards.")] = ()
    hole: Annotated[Card | None, about("The hole card, or null unless the viewer may see it.")] = (
        None
    )
    drawn: Annotated[
        Card | None,
        about("The face-down card of a swap round, or null unless the viewer may see it."),
    ] = None
    folded: Annotated[bool, about("Whether the player has folded.")] = False
    left: Annotated[
        bool, about("Whether the player has walked out, so that the seat folds by itself.")
    ] = False


class Action(Value, frozen=True):
    """One bet of the hand so far."""

    round: Annotated[int, about("The betting round.")]
    seat: Annotated[int, about("The index of the seat that acted.")]
    move: Annotated[Bet, about("What the seat did.")]
    paid: Annotated[int, about("The chips that it put in.")]
    raised: Annotated[int, about("How many of those were more than a call.")]


class State(Discreet, frozen=True, kw_only=True):
    # The fields that change with every move come first, where `replace` finds them soonest.
    version: int
    seats: tuple[Seat, ...] = ()
    waiting: tuple[int, ...] = ()  # in a betting round in order, in a swap round all at once
    top: int = 0  # the highest stake
    pot: int = 0
    actions: tuple[Action, ...] = ()
    asked: int = 0  # the version at which the present decision arose
    asked_at: float = 0.0
    deadline: float | None = None
    away: tuple[int, ...] = ()  # in their grace period now
    phase: Phase = "dealing"
    card: int = 0  # how many cards each player still in has
    round: int = 0
    floor: int = 0  # the highest stake when the round opened
    live: tuple[int, ...] = ()  # the seats still in
    status: Status = "gathering"
    cap: int = 0
    priced: int = 0  # the version at which the round opened, or was last raised
    priced_at: float = 0.0
    players: tuple[str, ...] = ()
    queue: tuple[Entrant, ...] = ()
    walkouts: bool = False  # whether any seat plays on without its player
    graced: tuple[int, ...] = ()  # have had their grace period
    timed_out: tuple[int, ...] = ()
    result: Result | None = None
    void_reason: VoidReason | None = None

    cuts: tuple[tuple[str, str], ...] = ()
    deck: tuple[Card, ...] = ()
    holes: tuple[Card, ...] = ()
    drawn: tuple[Card | None, ...] = ()
    swappers: tuple[int, ...] = ()

    opened: Opened
    rules: Rules

    @property
    def over(self) -> bool:
        return self.status in ("finished", "void")

    @property
    def started(self) -> bool:
        return self.card > 0

    @property
    def table(self) -> Traits:
        return traits(self.opened.venue)

    @property
    def people(self) -> list[str]:
        """Everyone here who is not a computer, seated or in the queue."""
        here: tuple[Seat | Entrant, ...] = (*self.seats, *self.queue)
        return [one.player for one in here if one.bot is None]
