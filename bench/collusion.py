"""How well the report of suspects finds cheats that were planted among honest computer players."""

import argparse
import sys
from collections.abc import Callable, Iterator
from random import Random

from msgspec.structs import replace

from showhand import BOTS, Entrant, Move, Rules, Suspect, View
from showhand.core.bots.plays import cheapest, dearest
from showhand.core.cards import full_deck
from showhand.core.club.collusion import Evidence
from showhand.core.hand.commands import Play
from showhand.core.hand.decide import decide, stacked
from showhand.core.hand.state import State
from showhand.core.hand.views import view
from showhand.core.ranking import ranking

RULES = Rules()
STYLES = ["easy", "random", "caller", "maniac", "rock", "bluffer"] * 4 + [
    "easy",
    "rock",
    "hard",
] * 2
HONEST = {f"{style} {n}": BOTS[style] for n, style in enumerate(STYLES)}
FRIENDS = list(zip(list(HONEST)[:6], list(HONEST)[7:13], strict=True))  # who often sit together
TOGETHER = 0.5  # the share of a friend's or a cheat's hands in which the other one is brought along
GIFTS = 2000
FIRST_SEED = 200  # the signs were tuned on the seeds below this

Cheat = Callable[[View, bool, Random], Move]


def builds_and_folds(seen: View, ahead: bool, rng: Random) -> Move:
    """Bets the limit up to the last card, and then gives up."""
    if seen.card == 5:
        return Move("fold")
    return Move("raise", seen.options.raise_[1]) if seen.options.raise_ else cheapest(seen.options)


def folds_winners(seen: View, ahead: bool, rng: Random) -> Move:
    """Plays as usual, but never beats the partner."""
    return Move("fold") if ahead and seen.card > 2 else BOTS["easy"](seen, rng)


def pays_off(seen: View, ahead: bool, rng: Random) -> Move:
    """A spare account, which plays with nobody else and stakes all when it is beaten."""
    if seen.card < 5:
        return cheapest(seen.options)
    return Move("fold") if ahead else dearest(seen.options)


CHEATS: dict[str, Cheat] = {
    one.__name__: one for one in (builds_and_folds, folds_winners, pays_off)
}
PARTNERS = {name: f"partner of {name}" for name in CHEATS}


def tables(rng: Random, planted: bool) -> Iterator[list[str]]:
    people = [*HONEST, *(CHEATS if planted else ()), *(PARTNERS.values() if planted else ())]
    company = dict(FRIENDS) | PARTNERS
    while True:
        drawn = rng.sample(people, rng.randint(2, 5))
        if "pays_off" in drawn:
            yield ["pays_off", PARTNERS["pays_off"]]
            continue
        if (cheat := drawn[0]) in CHEATS:  # now and then the two have a table to themselves
            yield [cheat, PARTNERS[cheat]]
            continue
        brought = [company[one] for one in drawn if one in company and rng.random() < TOGETHER]
        yield list(dict.fromkeys(drawn + brought))[:5]


def choose(state: State, player: str, rng: Random) -> Move:
    seen, live = view(state, player), {state.players[at]: at for at in state.live}
    if player in HONEST:
        return HONEST[player](seen, rng)
    if seen.swapping:
        return Move("keep")
    if player in CHEATS and PARTNERS[player] in live:
        mine, theirs = (
            ranking(RULES).strength((state.holes[at], *state.seats[at].up))
            for at in (live[player], live[PARTNERS[player]])
        )
        return CHEATS[player](seen, mine > theirs, rng)
    if any(PARTNERS.get(other) == player for other in live):
        return cheapest(seen.options)  # the partner stays in, to collect
    return BOTS["easy"](seen, rng)


def hands(seed: int, planted: bool, how_many: int = 3000) -> Iterator[State]:
    rng = Random(seed)
    for number, players in zip(range(how_many), tables(rng, planted), strict=False):
        entrants = [Entrant(one, one, None, 1000) for one in rng.sample(players, len(players))]
        _, state = stacked(RULES, entrants, rng.sample(full_deck(RULES.deck_size), RULES.deck_size))
        while not state.over:
            player = state.players[state.waiting[0]]
            decision = decide(state, Play(player, choose(state, player, rng)), 0.0)
            assert isinstance(decision, tuple), decision
            state = decision[1]
        yield replace(state, opened=replace(state.opened, number=number))


def suspects(seed: int, planted: bool) -> list[Suspect]:
    evidence = Evidence()
    for state in hands(seed, planted):
        evidence.add(state)
    return evidence.suspects(dict.fromkeys(evidence.players, GIFTS))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    seeds = range(FIRST_SEED, FIRST_SEED + parser.parse_args().seeds)
    tops = [{(one.giver, one.taker) for one in suspects(seed, True)[:3]} for seed in seeds]
    found = sum(top == set(PARTNERS.items()) for top in tops)
    wrongly = [len(suspects(seed, False)) for seed in seeds]
    print(f"the three planted pairs are the top three in {found} of {len(seeds)} clubs")
    print(f"pairs listed in clubs with none planted: {wrongly}")
    return 0 if found >= 0.9 * len(seeds) and max(wrongly) <= 1 else 1


if __name__ == "__main__":
    sys.exit(main())
