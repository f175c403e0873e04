"""How events are stored.

The public types may gain fields and change their defaults. What is stored may not, so each public
type that an event holds has a stored twin here, and so has each event that holds one. The other
events hold only plain values, are not public, and are stored as they are.

A twin's defaults are part of the format and never change, so a value that equals one is left out.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache, reduce
from operator import or_
from typing import Any, Generic, TypeVar, get_args

from msgspec import Struct, convert, json
from msgspec.structs import force_setattr

from showhand.core import rules as public
from showhand.core.hand import events as hand
from showhand.core.seal import Seal
from showhand.core.tournament import events as tournament
from showhand.core.values import Discreet

E = TypeVar("E", bound=Struct)

FORMAT = 1


class _Stored(Discreet, frozen=True, forbid_unknown_fields=True):
    """A field that this release does not know is refused, and never passed over."""


class Rules(_Stored, frozen=True, omit_defaults=True):
    base: int = 1
    ante: int = 2
    cap: int = 100
    min_chips: int = 100
    round_limits: tuple[int, ...] = (5, 10, 20)
    final_bet: int = 20
    allin_from_card: int = 4
    swap_cards: tuple[int, ...] = (3, 4)
    extra_rounds: bool = True
    deck_size: int = 28
    kickers: bool = False
    low_straight: bool = False
    suit_order: str = "shcd"
    timed: bool = True
    turn_seconds: float = 30.0
    grace_seconds: float = 60.0
    ready_seconds: float = 60.0
    idle_seconds: float = 600.0
    pool_seconds: float = 3.0
    cut_seconds: float = 5.0
    void_after_seconds: float = 300.0
    bot_seconds: float = 1.0


class Practice(_Stored, frozen=True, omit_defaults=True):
    kind: str
    player: str
    until: float
    day: int | None = None
    deal: int | None = None


class Venue(_Stored, frozen=True, omit_defaults=True):
    club: str
    frontend: str
    room: str
    table: str
    place: str | None = None
    public: bool = False
    number: int = 0
    tournament: str | None = None
    practice: Practice | None = None

    def __post_init__(self) -> None:
        if self.place is not None and not self.number:  # release 0.1.0 had one table to a place
            force_setattr(self, "number", 1)


class Entrant(_Stored, frozen=True):
    player: str
    name: str
    bot: str | None
    chips: int


class Verdict(_Stored, frozen=True):
    runner_up: int
    by: str
    better: str
    worse: str


class Result(_Stored, frozen=True):
    winner: int
    pot: int
    net: tuple[int, ...]
    categories: tuple[str | None, ...]
    verdict: Verdict | None


class Opened(_Stored, frozen=True, tag="opened"):
    at: float
    hand: str
    number: int
    venue: Venue
    rules: Rules
    seal: Seal | None
    deadline: float | None


class Sat(_Stored, frozen=True, tag="sat"):
    at: float
    entrant: Entrant


class Queued(Sat, frozen=True, tag="queued"):
    pass


class Started(_Stored, frozen=True, tag="started"):
    at: float
    entrants: tuple[Entrant, ...]
    cap: int
    ante: int
    deck: tuple[str, ...]
    holes: tuple[str, ...]


class Finished(_Stored, frozen=True, tag="finished"):
    at: float
    shown: tuple[str | None, ...]
    result: Result


class TournamentOpened(_Stored, frozen=True, tag="opened"):
    at: float
    id: str
    club: str
    number: int
    room: str
    rules: Rules
    chips: int
    prizes: tuple[int, ...]
    level_seconds: float
    starts_at: float | None
    place: str | None
    tables: int
    series: tournament.Series | None = None


class Codec(Generic[E]):
    """Turns one kind of stream's events into JSON and back."""

    def __init__(self, events: Any, twins: Mapping[type[E], type[Struct]]) -> None:
        self._twins = twins
        self._originals = {twin: event for event, twin in twins.items()}
        stored: Any = reduce(or_, (twins.get(event, event) for event in get_args(events)))
        self._decode = json.Decoder(list[stored]).decode
        self._encode = json.Encoder().encode

    def encode(self, event: E) -> bytes:
        twin = self._twins.get(type(event))
        if twin is None:
            return self._encode(event)
        stored = convert(event, twin, from_attributes=True)
        if rules := getattr(event, "rules", None):
            force_setattr(stored, "rules", _without_defaults(rules))
        return self._encode(stored)

    def decode(self, texts: Iterable[bytes]) -> list[E]:
        originals = self._originals
        return [
            convert(one, originals[type(one)], from_attributes=True)
            if type(one) in originals
            else one
            for one in self._decode(b"[%b]" % b",".join(texts))
        ]


@lru_cache(256)
def _without_defaults(rules: public.Rules) -> Rules:
    """msgspec leaves out only a value that is the default itself, and not one that equals it."""
    usual, values = Rules(), {name: getattr(rules, name) for name in rules.__struct_fields__}
    return Rules(**{name: one for name, one in values.items() if one != getattr(usual, name)})


HANDS = Codec[hand.Event](
    hand.Event,
    {
        hand.Opened: Opened,
        hand.Sat: Sat,
        hand.Queued: Queued,
        hand.Started: Started,
        hand.Finished: Finished,
    },
)
TOURNAMENTS = Codec[tournament.Event](tournament.Event, {tournament.Opened: TournamentOpened})
