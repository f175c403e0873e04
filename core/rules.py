"""The settings of a room."""

from bisect import bisect_right
from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import asdict, replace

from showhand.core.cards import SUITS
from showhand.core.checks import convert
from showhand.core.errors import InvalidInput
from showhand.core.values import Value

MIN_SEATS = 2
MAX_SEATS = 5
# Small enough that any sum of chips is exact in SQL and in JavaScript.
MAX_CHIPS = 10**15
MAX_STAKE = 10**12
MAX_EVENTS = 1000  # from a hand's deal to its end
_DAY = 24 * 60 * 60

# The most events that each part of a hand can take, at a full table.
_EVENTS_OF_A_RAISE = MAX_SEATS - 1  # all but one call it, and the last raises again
_EVENTS_OF_AN_EXTRA_ROUND = MAX_SEATS + 1
_OTHER_EVENTS = 70  # cards, swaps, checks, the fourth round, an all-in and the result

Amount = Annotated[int, Meta(ge=1, le=MAX_STAKE)]
Seconds = Annotated[float, Meta(ge=0, le=_DAY)]
SomeSeconds = Annotated[float, Meta(gt=0, le=_DAY)]


class Rules(Value, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One room's rules. `base` is in chips, and every other amount is a multiple of it."""

    base: Amount = 1  # the unit, in chips
    ante: Amount = 2  # paid by each player
    cap: Amount = 100  # the most that one player stakes in a hand
    min_chips: Amount = 100  # needed to sit down and to stay seated
    round_limits: tuple[Amount, Amount, Amount] = (5, 10, 20)  # of rounds one to three
    final_bet: Amount = 20  # the only ordinary bet after card 5
    allin_from_card: Literal[2, 3, 4, 5] = 4  # the first card after which one may go all in
    # The cards that may be swapped: any of 3, 4, 5.
    swap_cards: tuple[Literal[3, 4, 5], ...] = (3, 4)
    extra_rounds: bool = True  # when false, the showdown follows round four
    deck_size: Literal[28, 32, 52] = 28  # 28 is 8 to A, 32 is 7 to A, or 52
    kickers: bool = False  # all ranks are compared, as in ordinary poker, before a suit decides
    low_straight: bool = False  # the ace and the deck's four lowest ranks make the lowest straight
    suit_order: str = SUITS  # best first; Taiwan plays "shdc"

    timed: bool = True  # without clocks a hand waits for ever, and no outage voids it
    turn_seconds: SomeSeconds = 30.0  # the time for a bet or a swap
    grace_seconds: Seconds = 60.0  # the further wait for an absent player, once a hand
    ready_seconds: Seconds = 60.0  # for the others once two are ready; an arrival renews it
    # How long a table that does not start, or a lone wait in a pool, is kept.
    idle_seconds: SomeSeconds = 600.0
    # A pool fills until so long passes with no arrival, and for at most four times that.
    pool_seconds: Seconds = 3.0
    cut_seconds: Seconds = 5.0  # the time to cut at a public table
    void_after_seconds: Seconds = 300.0  # the longest outage that a dealt hand survives
    bot_seconds: Seconds = 1.0  # a computer's pause, until every person has folded

    @property
    def chips_to_sit(self) -> int:
        return self.min_chips * self.base

    @property
    def most_events(self) -> int:
        """No hand is longer than this, however small its players keep their raises."""
        to_stake = self.cap - self.ante
        raises = min(to_stake, sum(self.round_limits))

        def events(raises: int) -> int:
            rounds = -(-(to_stake - raises) // self.final_bet) if self.extra_rounds else 0
            return raises * _EVENTS_OF_A_RAISE + rounds * _EVENTS_OF_AN_EXTRA_ROUND

        return _OTHER_EVENTS + max(events(0), events(raises))

    def shortened(self) -> "Rules":
        """These rules, with the cap lowered as far as it takes to keep every hand short enough."""
        if self.most_events <= MAX_EVENTS:
            return self
        caps = range(self.ante + 1, self.cap)
        fitting = bisect_right(caps, MAX_EVENTS, key=lambda cap: replace(self, cap=cap).most_events)
        return replace(self, cap=caps[fitting - 1])

    def deadline(self, start: float, seconds: float) -> float | None:
        return start + seconds if self.timed else None

    def changed(self, settings: Mapping[str, object]) -> "Rules":
        """These rules with some settings replaced. Rules that cannot be played are refused."""
        rules = self.changed_to_any_length(settings)
        if rules.most_events > MAX_EVENTS:
            raise InvalidInput(
                "a hand could go on too long with cap {cap}: lower it to {most}, or else"
                " raise final_bet or lower round_limits. For higher stakes, raise base",
                key="hand_too_long",
                cap=rules.cap,
                most=rules.shortened().cap,
            )
        return rules

    def changed_to_any_length(self, settings: Mapping[str, object]) -> "Rules":
        """As `changed`, for rules that were stored or hands whose moves are all known."""
        rules = convert({**asdict(self), **settings}, Rules)
        for name, amount in (("cap", rules.cap), ("min_chips", rules.min_chips)):
            if amount <= rules.ante:
                raise InvalidInput(
                    "{name} ({amount}) must be above ante ({ante})",
                    key="not_above_ante",
                    name=name,
                    amount=amount,
                    ante=rules.ante,
                )
            if amount * rules.base > MAX_STAKE:
                raise InvalidInput(
                    "{name} times base must not pass {most}",
                    key="stake_too_large",
                    name=name,
                    most=MAX_STAKE,
                )
        if sorted(rules.suit_order) != sorted(SUITS):
            raise InvalidInput(
                "suit_order must name each of s, h, c and d once", key="bad_suit_order"
            )
        if len(set(rules.swap_cards)) < len(rules.swap_cards):
            raise InvalidInput("swap_cards must not name a card twice", key="swap_card_twice")
        return rules


ROOMS: Mapping[str, Rules] = MappingProxyType(
    {"classic": Rules(), "quick": Rules(swap_cards=(), extra_rounds=False)}
)
