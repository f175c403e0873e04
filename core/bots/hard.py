"""The strong player: it reads its rivals, prices each move, and takes the best one or bluffs."""

from math import prod
from random import Random

from msgspec.structs import replace

from showhand.core.bots.odds import Odds
from showhand.core.bots.plays import ALLIN, CALL, CHECK, FOLD, KEEP, SWAP, own_seat, unseen_cards
from showhand.core.bots.reading import read_rivals
from showhand.core.cards import HAND_SIZE, Card
from showhand.core.hand.views import View
from showhand.core.moves import Move
from showhand.core.ranking import ranking

_ALLIN_BLUFFS = 0.3  # it goes through with this share of the bluffs that would stake the cap
_CONTRARY_SWAPS = 0.2
_INITIATIVE = 0.3  # in pots


def hard(view: View, rng: Random) -> Move:
    """Weighs its chances against the price, from the cards and the bets that it has seen."""
    reads = read_rivals(view)
    odds = Odds(view, reads, rng)
    if view.swapping:
        return _swap(view, odds.chance() > 1 / (len(reads) + 1), rng)

    move = _best(view, odds, rng)
    can_bet = view.options.raise_ or view.options.allin
    all_give_way = prod(read.gives_way() for read in reads)
    if can_bet and move.kind not in ("raise", "allin") and rng.random() < all_give_way:
        # A bluff is the bet that another hole card would make. So bluffs come in the same spots
        # and sizes as honest bets, and only where the face-up cards make them believable.
        pretend = _holding(view, rng.choice(unseen_cards(view)))
        bluff = _best(pretend, Odds(pretend, read_rivals(pretend), rng), rng)
        if bluff.kind == "raise" or (bluff.kind == "allin" and rng.random() < _ALLIN_BLUFFS):
            return bluff
    return move


def _best(view: View, odds: Odds, rng: Random) -> Move:
    """The move worth most. Of equals, the cheapest."""
    options, owed = view.options, view.options.call or 0
    worth = {CHECK: odds.worth(0)} if options.check else {FOLD: 0.0}
    if owed:
        worth[CALL] = odds.worth(owed)
    if options.raise_:
        # Always the pot, or the nearest legal amount: a size that varied would tell.
        least, most = options.raise_
        amount = max(least, min(most, (view.pot + owed) // least * least))
        # The odds count on seeing the last card for free, which flatters a check. Making up for it
        # by a random amount also keeps close decisions from always going the same way.
        early = options.check and view.card < HAND_SIZE
        initiative = _INITIATIVE * view.pot * rng.random() if early else 0
        worth[Move("raise", amount)] = odds.worth(owed + amount) + initiative
    # Extra rounds reach the cap anyway, in steps that are easier to call and cheaper to bluff.
    by_steps = view.rules.extra_rounds and view.card == HAND_SIZE and (options.raise_ or owed)
    if options.allin and not by_steps:
        worth[ALLIN] = odds.worth(options.allin)
    return max(worth, key=worth.__getitem__)


def _swap(view: View, ahead: bool, rng: Random) -> Move:
    """When ahead, hide the better card, to be paid. When behind, show it, to be feared."""
    me, strength = own_seat(view), ranking(view.rules).strength
    assert me.hole and me.drawn
    shows_better = strength((*me.up, me.hole)) > strength((*me.up, me.drawn))
    contrary = rng.random() < _CONTRARY_SWAPS
    return SWAP if (shows_better != ahead) != contrary else KEEP


def _holding(view: View, hole: Card) -> View:
    seats = (replace(seat, hole=hole) if seat.hole else seat for seat in view.seats)
    return replace(view, seats=tuple(seats))
