"""How long a tournament takes, from the real rules on a simulated clock."""

from itertools import count
from random import Random
from statistics import median

from showhand import BOTS, Club, Entrant, Settings
from showhand.core.cards import full_deck
from showhand.core.hand import decide as hand_rules
from showhand.core.hand.commands import Play
from showhand.core.hand.views import view
from showhand.core.tournament import commands as cmd
from showhand.core.tournament.decide import decide, due
from showhand.core.tournament.events import Opened, Seated
from showhand.core.tournament.evolve import fold
from showhand.core.tournament.opening import Plan, open_tournament
from showhand.core.tournament.state import State

SECONDS_A_DECISION = 5.0
STYLES = ("easy", "random", "rock", "bluffer")
RUNS = 15


def _hand(state: State, seated: Seated, rng: Random) -> tuple[float, dict[str, int]]:
    """How long it takes, and each player's net. Swaps are chosen all at once."""
    rules = state.rules
    entrants = [Entrant(id, id, None, state.entries[id].chips) for id in seated.players]
    _, hand = hand_rules.stacked(
        rules, entrants, rng.sample(full_deck(rules.deck_size), rules.deck_size)
    )
    decisions = set()
    while hand.result is None:
        player = hand.players[hand.waiting[0]]
        decisions.add(hand.asked)
        move = BOTS[STYLES[int(player) % len(STYLES)]](view(hand, player), rng)
        decision = hand_rules.decide(hand, Play(player, move), 0.0)
        assert isinstance(decision, tuple)
        hand = decision[1]
    seconds = rules.cut_seconds + len(decisions) * SECONDS_A_DECISION
    return seconds, dict(zip(hand.players, hand.result.net, strict=True))


def minutes(room: str, players: int, seed: int) -> float:
    rng, ids, now = Random(seed), map(str, count()), 100.0
    plan = Plan(room, (), 300, None, None, None)
    opened = open_tournament(Club("", "", "", Settings()), plan, "", 1, 0, 0.0, Settings())
    assert isinstance(opened, Opened)
    state = fold([opened])
    hands: dict[str, tuple[float, dict[str, int]]] = {}  # by table: when it ends, and how

    def send(command: cmd.Command) -> None:
        nonlocal state
        decision = decide(state, command, now)
        assert isinstance(decision, tuple)
        events, state = decision
        for event in events:
            if isinstance(event, Seated):
                seconds, net = _hand(state, event, rng)
                hands[event.table] = now + seconds, net

    for command in (*(cmd.Enter(str(n), "") for n in range(players)), cmd.Start()):
        send(command)
    while not state.over:
        now = max(now, min([due(state) or float("inf"), *(ends for ends, _ in hands.values())]))
        ended = next((table for table, (ends, _) in hands.items() if ends <= now), None)
        send(cmd.EndHand(ended, hands.pop(ended)[1]) if ended else cmd.Regroup(rng, ids.__next__))
    return (now - 100.0) / 60


def main() -> None:
    for room in ("classic", "quick"):
        for players in (8, 32):
            runs = [minutes(room, players, seed) for seed in range(RUNS)]
            spread = f"{min(runs):.0f} to {max(runs):.0f}"
            print(f"a tournament of {players} in {room}: {median(runs):.0f} minutes ({spread})")


if __name__ == "__main__":
    main()
