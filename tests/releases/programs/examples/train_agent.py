"""Trains an agent against `random`, and saves it. It needs the extra `training`. From the checkout:

python -m examples.train_agent
showhand play --bots examples.train_agent:agent
"""

from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import showhand
from showhand import training

SAVED = Path("agent.npy")


def policy(weights, seen):
    """The chance of each action: a softmax of one linear layer, over the legal actions."""
    scores = np.where(seen["action_mask"], weights @ seen["observation"], -np.inf)
    odds = np.exp(scores - scores.max())
    return odds / odds.sum()


def train(hands=10_000, seed=0):
    """REINFORCE: after each hand, make its actions likelier by what they went on to win."""
    env, rng, rival = training.env("classic", players=2), Random(seed), showhand.BOTS["random"]
    shape = len(training.ACTIONS), *env.observation_space("player_0")["observation"].shape
    weights, squares = np.zeros(shape), np.full(shape, 1e-3)
    for hand in range(hands):
        env.reset(seed=seed + hand)
        gradient = np.zeros(shape)
        for name in env.agent_iter():
            seen, reward, over, _, _ = env.last()
            if over:
                won = reward if name == "player_0" else -reward
                break
            if name == "player_0":
                chances = policy(weights, seen)
                (action,) = rng.choices(range(len(chances)), chances)
                chances[action] -= 1
                gradient -= np.outer(chances, seen["observation"])
                env.step(action)
            else:
                env.step(rival(env.view(name), rng))
        step = gradient * won / 100
        squares += step**2
        weights += 0.2 * step / np.sqrt(squares)  # AdaGrad
    return weights


@cache
def saved_weights():
    return np.load(SAVED)


agent = training.as_bot(lambda seen: policy(saved_weights(), seen))

if __name__ == "__main__":
    np.save(SAVED, train())
    mine, _ = showhand.simulate([agent, "random"], hands=2000, seed=1)["results"]
    print(f"Saved {SAVED}. It wins {mine['mean']:.1f} ± {mine['ci95']:.1f} a hand from random.")
