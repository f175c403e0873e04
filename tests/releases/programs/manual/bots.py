from random import Random

from showhand import Move, View


def cheap(view: View, rng: Random) -> Move:
    options = view.options
    if view.swapping:
        return Move(rng.choice(["keep", "swap"]))
    if options.check:
        return Move("check")
    return Move("call" if options.call and options.call <= view.pot / 2 else "fold")


import showhand

mine, theirs = showhand.simulate([cheap, "easy"], hands=200, seed=1, rules="quick")["results"]
print(mine["bot"], mine["mean"], mine["ci95"])


from showhand import training

env = training.env("quick", players=3)
env.reset(seed=1)
for agent in env.agent_iter():
    seen, reward, terminated, truncated, info = env.last()
    env.step(None if terminated else env.action_space(agent).sample(seen["action_mask"]))

boldest = training.as_bot(lambda seen: seen["action_mask"].nonzero()[0][-1])
print(showhand.simulate([boldest, "rock"], hands=100))
