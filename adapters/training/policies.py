"""Turns a trained policy into a computer player that can sit at any table."""

from collections.abc import Callable
from random import Random

import numpy as np

from showhand.adapters.training.actions import ACTIONS, move_of
from showhand.adapters.training.observations import Observation, observe
from showhand.core.bots.protocol import Bot
from showhand.core.errors import InvalidInput
from showhand.core.hand.views import View
from showhand.core.moves import Move


def as_bot(policy: Callable[[Observation], object]) -> Bot:
    """A bot that plays by `policy`, which is given what the environment would give it.

    The policy returns an action, or else a weight for each action. Then one of the legal actions is
    drawn by those weights, with the bot's own `rng`, so that a seed still fixes a simulation.
    """
    if not callable(policy):
        raise InvalidInput("a policy is a function from an observation to an action")

    def bot(view: View, rng: Random) -> Move:
        seen = observe(view)
        answer = np.asarray(policy(seen))
        if answer.size == 1:
            return move_of(answer.item(), view)
        if answer.size != len(ACTIONS):
            raise InvalidInput(
                f"a policy gives an action or {len(ACTIONS)} weights, not {answer.size}"
            )
        weights = np.where(seen["action_mask"], answer.ravel(), 0)
        if not (weights.min() >= 0 and 0 < weights.sum() < np.inf):
            raise InvalidInput(
                "the legal actions' weights must be finite, at least 0 and not all 0"
            )
        return move_of(rng.choices(range(len(ACTIONS)), weights.tolist())[0], view)

    bot.__name__ = getattr(policy, "__name__", type(policy).__name__)
    return bot
