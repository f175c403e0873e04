"""Signs that one player hands chips to another on purpose.

A loose or timid player loses in the same way to everybody. So each sign is a count of hands, and
what matters is how unlikely that count is, given how the giver plays against everybody else.
Admins play too, so only what the whole table saw is counted.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import permutations
from math import exp, lgamma, log, log10
from typing import NamedTuple

from showhand.core.hand.state import State
from showhand.core.ranking import ranking
from showhand.core.values import Value

_STRETCH = 2500  # hands, by their numbers
_STRETCHES_READ = 3
_LARGE = 0.15  # of the hand's cap
_LISTED_FROM = 8.0  # in powers of ten; it is high because a club has hundreds of pairs
# How often each sign shows in honest play, until the club's own hands say otherwise.
_USUAL = {
    "lost a large stake": 0.5,
    "gave one up": 0.05,
    "folded the better open cards": 0.1,
    "lost a showdown": 0.5,
}
_PRIOR_HANDS = 10  # how much the club's habits count beside a player's own
_ONLY_TOGETHER = 0.9  # of the giver's hands
_SPARE_ACCOUNT = 3.0
_EXAMPLES = 3

Pair = tuple[str, str]  # the giver and the taker


class Suspect(Value, frozen=True):
    """A hint, and no proof."""

    giver: str
    taker: str
    score: float  # how unlikely the counts are by chance, in powers of ten
    hands: int  # that they played together
    chips: int  # that went from the giver to the taker, less those that came back
    given_up: int  # large stakes that the giver folded, and the taker won
    folded_best: int  # hands that the giver folded with better open cards than the taker's
    only_together: bool  # the giver hardly plays without the taker
    gifts: int  # chips that the giver has had from the house
    examples: tuple[str, ...]  # the hands in which the giver lost most to the taker


class _Meeting(NamedTuple):
    """One hand, from the giver's side."""

    hand: str
    chips: int  # lost to the taker, or won from them if negative
    large: bool
    given_up: bool
    folded_best: bool
    showdown: bool  # both showed their cards


class Evidence:
    """Takes in a club's finished hands, oldest first."""

    def __init__(self) -> None:
        self._meetings: defaultdict[Pair, list[_Meeting]] = defaultdict(list)
        self._hands = Counter[str]()

    @property
    def players(self) -> list[str]:
        return list(self._hands)

    def add(self, state: State) -> None:
        people = [at for at, seat in enumerate(state.seats) if not seat.bot]
        self._hands.update(state.players[at] for at in people)
        for giver, taker in permutations(people, 2):
            pair = state.players[giver], state.players[taker]
            self._meetings[pair].append(_meeting(state, giver, taker))

    def suspects(self, gifts: Mapping[str, int]) -> list[Suspect]:
        """The pairs that stand out, most suspect first. `gifts` is what each had from the house."""
        counts = {pair: list(_signs(meetings)) for pair, meetings in self._meetings.items()}
        scores = Counter[Pair]()
        for at, usual in enumerate(_USUAL.values()):
            scores.update(_surprises({pair: signs[at] for pair, signs in counts.items()}, usual))
        found = (self._suspect(pair, scores[pair], gifts.get(pair[0], 0)) for pair in counts)
        listed = [one for one in found if one.score >= _LISTED_FROM]
        return sorted(listed, key=lambda one: -one.score)

    def _suspect(self, pair: Pair, score: float, gifts: int) -> Suspect:
        meetings = self._meetings[pair]
        chips = sum(one.chips for one in meetings)
        only_together = len(meetings) >= _ONLY_TOGETHER * self._hands[pair[0]]
        large = [one.chips > 0 for one in meetings if one.large]
        if only_together and len(large) >= 3 and sum(large) >= _ONLY_TOGETHER * len(large):
            score += _SPARE_ACCOUNT * (1 + min(1.0, chips / max(gifts, 1)))
        worst = sorted(meetings, key=lambda one: -one.chips)[:_EXAMPLES]
        return Suspect(
            giver=pair[0],
            taker=pair[1],
            score=round(score, 1),
            hands=len(meetings),
            chips=chips,
            given_up=sum(one.given_up for one in meetings),
            folded_best=sum(one.folded_best for one in meetings),
            only_together=only_together,
            gifts=gifts,
            examples=tuple(one.hand for one in worst if one.chips > 0),
        )


def first_hand_read(latest: int) -> int:
    """The number from which a club's hands are read, given that of its latest."""
    return (latest // _STRETCH + 1 - _STRETCHES_READ) * _STRETCH


def _meeting(state: State, giver: int, taker: int) -> _Meeting:
    assert state.result is not None
    winner, seats = state.result.winner, state.seats
    chips = seats[giver].stake if winner == taker else -seats[taker].stake if winner == giver else 0
    large = abs(chips) >= _LARGE * state.cap
    folded = winner == taker and seats[giver].folded
    ahead = folded and _showed_better(state, giver, taker)
    showdown = not (seats[giver].folded or seats[taker].folded)
    return _Meeting(state.opened.hand, chips, large, folded and large, ahead, showdown)


def _showed_better(state: State, giver: int, taker: int) -> bool:
    """Whether the giver's open cards beat those that the taker had when the giver folded."""
    strength, mine = ranking(state.rules).strength, state.seats[giver].up
    return strength(mine) > strength(state.seats[taker].up[: len(mine)])


def _signs(meetings: list[_Meeting]) -> Iterator[tuple[int, int]]:
    """For each sign, how often it showed, and out of how many hands."""
    large = [one for one in meetings if one.large]
    yield sum(one.chips > 0 for one in large), len(large)
    yield sum(one.given_up for one in meetings), len(meetings)
    yield sum(one.folded_best for one in meetings), len(meetings)
    shown = [one for one in meetings if one.showdown and one.chips]
    yield sum(one.chips > 0 for one in shown), len(shown)


def _surprises(counts: Mapping[Pair, tuple[int, int]], usual: float) -> dict[Pair, float]:
    """How unlikely each pair's count is, given how often each of the two has it with others."""
    all_times, all_hands = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for (giver, taker), (times, hands) in counts.items():
        for part in (("giver", giver), ("taker", taker), ("club", "")):
            all_times[part] += times
            all_hands[part] += hands

    def surprise(giver: str, taker: str, times: int, hands: int) -> float:
        def elsewhere(part: tuple[str, str], prior: float) -> float:
            seen = all_times[part] - times + prior * _PRIOR_HANDS
            return seen / (all_hands[part] - hands + _PRIOR_HANDS)

        club = elsewhere(("club", ""), usual)
        gives, takes = (
            _odds(elsewhere(part, club)) for part in (("giver", giver), ("taker", taker))
        )
        # The kindest explanation counts: either player's habits, both together, or the club's.
        odds = max(gives, takes, gives * takes / _odds(club), _odds(club))
        return _unlikeliness(times, hands, odds / (1 + odds))

    return {pair: surprise(*pair, *count) for pair, count in counts.items()}


def _odds(rate: float) -> float:
    return rate / (1 - rate)


def _unlikeliness(times: int, hands: int, rate: float) -> float:
    """The binomial chance of at least `times` in `hands`, as a negative power of ten."""
    if times <= hands * rate:
        return 0.0
    ways = lgamma(hands + 1)
    logs = [
        ways - lgamma(k + 1) - lgamma(hands - k + 1) + k * log(rate) + (hands - k) * log(1 - rate)
        for k in range(times, hands + 1)
    ]
    return -(logs[0] / log(10) + log10(sum(exp(one - logs[0]) for one in logs)))
