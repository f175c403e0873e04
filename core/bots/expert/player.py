"""`expert` at the table: which way of playing suits the hand, and drawing a move from it."""

from functools import lru_cache
from random import Random

from showhand.core.bots.expert.blueprint import Blueprint, rank_of
from showhand.core.bots.expert.endgame import endgame
from showhand.core.bots.expert.learnt.judgement import Judgement
from showhand.core.bots.hard import hard
from showhand.core.bots.plays import own_seat
from showhand.core.cards import HAND_SIZE
from showhand.core.hand.views import View
from showhand.core.moves import Move
from showhand.core.rules import ROOMS, Rules


def expert(view: View, rng: Random) -> Move:
    """Plays close to equilibrium where it was trained to, and as `hard` does anywhere else."""
    chances = policy(view)
    if chances is None:
        return hard(view, rng)
    return rng.choices(list(chances), list(chances.values()))[0]


def policy(view: View) -> dict[Move, float] | None:
    """The chance of each move, or None under rules that it was not trained for."""
    room = trained_room(view)
    if room is None:
        return None
    if len(view.seats) > 2:
        return Judgement(view).chances()
    me = own_seat(view)
    assert me.hole
    if me.drawn:
        chances = Blueprint(room, view).swaps(rank_of(me.hole), rank_of(me.drawn))
    elif view.card >= HAND_SIZE - 1:
        chances = endgame(room, view)
    else:
        bets = Blueprint(room, view).bets([rank_of(me.hole)])
        chances = {move: chance for move, (chance,) in bets.items()}
    return {move: chance for move, chance in chances.items() if chance}


def trained_room(view: View) -> str | None:
    """The room whose training covers this hand, if there is one."""
    room = _same_game(view.rules)
    return room if room and view.cap <= ROOMS[room].cap * view.rules.base else None


@lru_cache(maxsize=64)
def _same_game(rules: Rules) -> str | None:
    """The room whose game is the same, whatever its base, cap, clocks and order of suits."""

    def game(one: Rules) -> tuple[object, ...]:
        betting = one.ante, one.round_limits, one.final_bet, one.allin_from_card, one.extra_rounds
        return one.deck_size, one.kickers, one.low_straight, sorted(one.swap_cards), betting

    return next((name for name, room in ROOMS.items() if game(room) == game(rules)), None)
