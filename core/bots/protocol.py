"""What a computer player is, and how to ask one that may be faulty."""

from random import Random
from typing import Protocol

from showhand.core.hand.views import View
from showhand.core.moves import Move, check_move


class Bot(Protocol):
    """Given its own view of a hand where it is to bet or swap, a bot gives its move.

    All its luck should come from `rng`, so that a seed fixes a simulation.
    """

    def __call__(self, view: View, rng: Random, /) -> Move: ...


def ask(bot: Bot, view: View, rng: Random) -> Move | BaseException:
    """A move that is fit to hand to `decide`, which may still refuse it, or what went wrong."""
    try:
        return check_move(bot(view, rng))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        return error


def passive(view: View) -> Move:
    """The move made for a bot that raised an error or gave an illegal move."""
    return Move("keep" if view.options.keep else "check" if view.options.check else "fold")
