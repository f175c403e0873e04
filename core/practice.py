"""Practice hands: one person, computers, a deck that is given, and chips that are nobody's."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from showhand.core.bots import BOTS
from showhand.core.cards import full_deck
from showhand.core.club import daily
from showhand.core.club.members import Player
from showhand.core.errors import InvalidInput, accepted
from showhand.core.hand.commands import Command, Draw, Play, Stack, Start
from showhand.core.hand.decide import decide
from showhand.core.hand.events import Acted, Chose, Entrant, Event
from showhand.core.hand.evolve import fold
from showhand.core.hand.gathering import ample_chips, computer, open_hand
from showhand.core.hand.legal import awaited
from showhand.core.hand.state import State
from showhand.core.hand.venue import Practice, Venue
from showhand.core.hand.views import Viewer, view
from showhand.core.moves import Move
from showhand.core.proof.record import visible_cards
from showhand.core.refusals import Refusal
from showhand.core.review.coach import objection_to_review
from showhand.core.rules import Rules
from showhand.core.seal import Seal, seal_deck
from showhand.core.seeded import Seeded
from showhand.core.values import Discreet

KEPT_SECONDS = 24 * 3600  # for a lesson or a retry
_LESSON = "lesson 32"  # a pair of kings that grows into a full house, against two pair
_DEALS = range(1, daily.HANDS + 1)
_STAND_IN = Player("z", "", "", "expert")  # like any member's, this id sorts after a computer's


class Setup(Discreet, frozen=True):
    """A new practice hand, and the commands that bring it to its player's first decision."""

    rules: Rules
    seal: Seal | None
    commands: tuple[Command, ...]


def lesson(player: Player) -> Setup:
    """Always the same cards, against a computer that stays to the end, so that every step comes."""
    return sealed(player, ["caller"], Seeded(_LESSON))


def of_the_day(player: Player, secret: str, number: int) -> Setup:
    return sealed(player, daily.COMPUTERS, Seeded("deal", secret, number))


@lru_cache(1024)
def seals_of_the_day(secret: str) -> tuple[str, ...]:
    setups = (of_the_day(_STAND_IN, secret, number) for number in _DEALS)
    return tuple(setup.seal.root for setup in setups if setup.seal)


@lru_cache(1024)
def experts_day(secret: str) -> tuple[int, ...]:
    """What the expert wins in each of a day's hands, in a member's seat."""
    return tuple(_played_by_expert(of_the_day(_STAND_IN, secret, number)) for number in _DEALS)


def sealed(player: Player, bots: Sequence[str], rng: Random) -> Setup:
    """Nobody cuts, so the same generator gives everybody the same cards in the same seat."""
    rules = _unhurried(Rules())
    others = (computer(rules, number, bot) for number, bot in enumerate(bots, 1))
    seats = Draw((Entrant(player.id, player.name, None, ample_chips(rules)), *others))
    return Setup(rules, seal_deck(rules.deck_size, rng), (seats, Play(player.id, Move("ready"))))


def retry(
    events: Sequence[Event], end: State, player: Player, decision: int, now: float, rng: Random
) -> Setup | Refusal:
    """The hand as it stood at one of the player's decisions, with experts in the other seats.

    Every card that the player never saw is dealt afresh, so it gives away nobody's hole card.
    """
    if refusal := objection_to_review(view(end, player.id)):
        return refusal
    if is_todays_deal(end, now):
        return Refusal("todays_deal")
    seat = end.players.index(player.id)
    moves = [event for event in events if isinstance(event, Acted | Chose)]
    own = [at for at, move in enumerate(moves) if move.seat == seat]
    if type(decision) is not int or not 0 <= decision < len(own):
        raise InvalidInput(
            "the player made {count} decisions in this hand, and they are counted from 0",
            key="no_such_decision",
            count=len(own),
        )
    rules, seen = _unhurried(end.rules), visible_cards(view(end, player.id).seats)
    unseen = [card for card in full_deck(rules.deck_size) if card not in seen]
    rng.shuffle(unseen)
    deck = tuple(card if card in seen else unseen.pop() for card in end.deck)
    entrants = [
        replace(computer(rules, at + (at < seat), "expert"), chips=one.chips)
        for at, one in enumerate(end.seats)
    ]
    entrants[seat] = Entrant(player.id, player.name, None, end.seats[seat].chips)
    # The others' choices in a swap round are made afresh too, if it is the round to be tried.
    before = moves[: own[decision]]
    while before and isinstance(moves[own[decision]], Chose) and isinstance(before[-1], Chose):
        before.pop()
    plays = (Play(entrants[move.seat].player, _as_move(move)) for move in before)
    return Setup(rules, None, (Stack(tuple(entrants), deck), *plays))


def may_see(state: State, viewer: Viewer, now: float) -> bool:
    """A practice hand is its player's alone. A day's deal is everybody's once the day has ended."""
    practice = state.opened.venue.practice
    if practice is None:
        return True
    if now >= practice.until:
        return practice.kind == "daily"
    return viewer == practice.player


def is_todays_deal(state: State, now: float) -> bool:
    practice = state.opened.venue.practice
    return practice is not None and practice.kind == "daily" and now < practice.until


def fixed_chance(state: State, seat: int) -> Random | None:
    """In a sealed practice hand, a computer's move depends only on the deal and on what it sees."""
    if state.opened.venue.practice is None or state.opened.seal is None:
        return None
    moment = seat, state.card, state.phase, len(state.actions)
    return Random(Seeded("computer", state.opened.seal.secret, *moment).getrandbits(64))


def _played_by_expert(setup: Setup) -> int:
    venue = Venue(practice=Practice("daily", _STAND_IN.id, 0.0))
    state = fold([open_hand("", 0, venue, setup.rules, setup.seal, 0.0)])
    for command in (*setup.commands, Start({})):
        _, state = accepted(decide(state, command, 0.0))
    while not state.result:
        seat = awaited(state)[0]
        player, bot = state.players[seat], BOTS[state.seats[seat].bot or "expert"]
        move = bot(view(state, player), fixed_chance(state, seat) or Random(0))
        _, state = accepted(decide(state, Play(player, move), 0.0))
    return state.result.net[state.players.index(_STAND_IN.id)]


def _unhurried(rules: Rules) -> Rules:
    return replace(rules, timed=False, bot_seconds=0)


def _as_move(event: Acted | Chose) -> Move:
    if isinstance(event, Chose):
        return Move(event.choice)
    return Move(event.move, event.raised if event.move == "raise" else None)
