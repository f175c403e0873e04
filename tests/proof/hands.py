"""Random sealed hands, with all that can befall one: cuts, time-outs, leavers and voids."""

from collections.abc import Mapping, Set
from random import Random

from msgspec.structs import replace

from showhand.core.hand import commands as cmd
from showhand.core.hand.decide import decide
from showhand.core.hand.events import Event
from showhand.core.hand.evolve import fold
from showhand.core.hand.gathering import open_hand
from showhand.core.hand.legal import awaited, options
from showhand.core.hand.venue import Venue
from showhand.core.moves import Move
from showhand.core.refusals import Refusal
from showhand.core.rules import ROOMS, Rules
from showhand.core.seal import Seal, seal_deck

RULES = (
    *ROOMS.values(),
    Rules(base=5, cap=40, min_chips=20, swap_cards=(3, 4, 5), allin_from_card=2, grace_seconds=0),
    Rules(deck_size=32, kickers=True, low_straight=True, suit_order="shdc", extra_rounds=False),
    Rules(deck_size=52, ante=1, round_limits=(2, 4, 6), final_bet=30, swap_cards=(5,)),
)
# The last two sort one way by code point and the other way in UTF-16.
PLAYERS = ("ann", "bob", "Zed", "p10", "p9", "__proto__", "阿明", "ｚ", "🀄")
CUTS = (None, None, "lucky", "切一刀", '|3:a"\\\n', "🂡" * 64, " ", "\ufeffé")
SHOWDOWN = "raise 3, call, swap, keep, check, check, keep, keep, allin, call"


class Table:
    """A sealed hand, played one command at a time."""

    def __init__(self, rules: Rules, seal: Seal, hand: str = "h1") -> None:
        self.events: list[Event] = [open_hand(hand, 7, Venue(), rules, seal, 0.0)]
        self.state = fold(self.events)

    def do(self, command: cmd.Command, now: float = 0.0) -> None:
        decision = decide(self.state, command, now)
        assert not isinstance(decision, Refusal), decision
        self.events += decision[0]
        self.state = decision[1]

    def deal(self, cuts: Mapping[str, str | None], chips: Mapping[str, int] | None = None) -> None:
        chips = chips or dict.fromkeys(cuts, 1000)
        for player in cuts:
            self.do(cmd.Sit(player, player.title(), chips[player]))
        for player, cut in cuts.items():
            self.do(cmd.Play(player, Move("ready", cut=cut)))
        self.do(cmd.Start(chips))

    def play(self, moves: str) -> None:
        """Moves such as "raise 3, call", each by the first seat that is awaited."""
        for words in moves.split(","):
            kind, *amount = words.split()
            player = self.state.players[awaited(self.state)[0]]
            self.do(cmd.Play(player, Move(kind, *map(int, amount))))


def two_players(moves: str, cut: str | None = "lucky") -> Table:
    table = Table(Rules(), seal_deck(28, Random(1)))
    table.deal({"ann": cut, "bob": None})
    table.play(moves)
    return table


def random_hand(seed: int, moving_all_but: Set[str] | None = None) -> Table:
    """With `moving_all_but`, the same hand under the same root, its other cards moved round."""
    rng = Random(seed)
    rules = rng.choice(RULES)
    seal = seal_deck(rules.deck_size, rng)
    if moving_all_but is not None:
        others = [card for card in seal.deck if card not in moving_all_but]
        moved = dict(zip(others, others[1:] + others[:1], strict=True))
        seal = replace(seal, deck=tuple(moved.get(card, card) for card in seal.deck))
    table = Table(rules, seal, f"h{seed}")
    players = rng.sample(PLAYERS, rng.randint(2, 5))
    if rng.random() < 0.03:
        table.do(cmd.Sit(players[0], "Early", 1000))
        table.do(cmd.Play(players[0], Move("ready", cut="never dealt")))
        table.do(cmd.Void())
        return table
    chips = {player: rules.chips_to_sit + rng.choice((0, 7, 900)) for player in players}
    table.deal({player: rng.choice(CUTS) for player in players}, chips)
    while not table.state.over:
        _step(table, rng)
    return table


def _step(table: Table, rng: Random) -> None:
    state, luck = table.state, rng.random()
    if luck < (0.02 if state.phase == "swapping" else 0.004):
        table.do(rng.choice((cmd.Void(), cmd.Outage(1000, 0))))
    elif luck < 0.03:
        table.do(cmd.Leave(rng.choice(state.players)))
    elif luck < 0.08:
        table.do(cmd.Expire(), state.deadline)
    else:
        seat = rng.choice(awaited(state))
        offered = options(state, seat)
        weights = {"fold": 1, "allin": 1, "check": 6, "call": 8, "keep": 1, "swap": 1}
        moves = [
            Move(kind) for kind, n in weights.items() if getattr(offered, kind) for _ in range(n)
        ]
        if offered.raise_:
            least, most = offered.raise_
            moves += [Move("raise", rng.randrange(least, most + 1, state.rules.base))] * 3
        table.do(cmd.Play(state.players[seat], rng.choice(moves)))
