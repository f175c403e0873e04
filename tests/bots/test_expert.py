from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from pytest import approx

from showhand import BOTS, LEVELS, Move
from showhand.core.bots.expert import endgame, strategy
from showhand.core.bots.expert.learnt import judgement, networks
from showhand.core.bots.expert.player import policy
from showhand.core.bots.expert.regrets import Ending, Game, solve, turned
from showhand.core.bots.expert.spots import LEADER, NOBODY, ROUND_2, TRAILER, Spot, spot_of
from showhand.core.bots.expert.translation import translate
from showhand.core.bots.simulation import simulate
from showhand.core.cards import full_deck
from showhand.core.hand.legal import objection
from showhand.core.hand.views import view
from tests.bots.spots import CLASSIC, QUICK, after, dealt, decisions, spot
from tests.bots.test_fair_play import with_other_secrets

EXPERT = BOTS["expert"]
DECK = "As 8d Ah 9c Kd 9h Qs Jh 8s 9s"
ROOMS = pytest.mark.parametrize("rules", [CLASSIC, QUICK], ids=["classic", "quick"])


def erratic_hands(hands, seats=2):
    """Each (state, player) of hands with any cap, in which all make any bet at all."""
    for seed in range(hands):
        rng = Random(seed)
        changes = {
            "base": rng.choice([1, 1, 7, 10**9]),
            "min_chips": 3,
            "suit_order": "".join(rng.sample("shcd", 4)),
        }
        rules = rng.choice([CLASSIC, QUICK]).changed(changes)
        short = rng.randint(3 * rules.base, rng.choice([10, 40, 200]) * rules.base)
        chips = [short] + [100 * rules.base] * (seats - 1)
        state = dealt(rules, rng.sample(full_deck(28), 5 * seats), chips)
        while not state.over:
            player = str(rng.choice(state.waiting) if state.drawn else state.waiting[0])
            yield state, player
            seen = view(state, player)
            move = BOTS[rng.choice(["caller"] * 4 + ["random", "maniac"])](seen, rng)
            if seen.options.raise_ and rng.random() < 0.3:
                least, most = seen.options.raise_
                move = Move("raise", rng.randrange(least, most + 1, rules.base))
            state = after(state, player, move)


def test_it_is_offered_as_the_strongest_level_and_stores_under_four_megabytes():
    assert LEVELS == ("easy", "hard", "expert")
    assert strategy.STORED.stat().st_size < 2_000_000
    assert networks.STORED.stat().st_size < 2_000_000


@pytest.mark.parametrize(("seats", "hands"), [(2, 150), (3, 80), (5, 80)])
def test_it_has_a_legal_answer_to_any_bet_at_any_cap(seats, hands):
    cards = set()
    for state, player in erratic_hands(hands, seats):
        chances = policy(view(state, player))
        assert sum(chances.values()) == approx(1)
        assert [move for move in chances if objection(state, int(player), move)] == []
        cards.add((state.card, state.round > 4))
    assert cards == {(2, False), (3, False), (4, False), (5, False), (5, True)}


@pytest.mark.parametrize("seats", [2, 4])
def test_its_chances_depend_on_nothing_hidden_and_nothing_remembered(seats):
    rng = Random(0)
    for state, player in erratic_hands(20, seats):
        chances = policy(view(state, player))
        endgame._solve.cache_clear()
        endgame._ranges.cache_clear()
        judgement._outlook.cache_clear()
        assert policy(view(with_other_secrets(state, int(player), rng), player)) == chances


def test_a_seed_fixes_its_play_on_any_number_of_threads():
    def play(seed):
        return vars(simulate(CLASSIC, [EXPERT, BOTS["random"]], 4, seed))

    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(play, [1, 2, 3, 1, 2, 3]))
    endgame._solve.cache_clear()
    assert together == [play(seed) for seed in (1, 2, 3)] * 2


def test_where_it_was_not_trained_it_plays_as_hard_does():
    views = [view(*each) for each in decisions("expert", hands=10)]
    views += [
        spot("As Ah", "8d 9c", "Kd Ks", rules=QUICK.changed({"kickers": True})),
        spot("As Ah", "8d 9c", rules=QUICK.changed({"cap": 101})),
    ]
    for seen in views:
        assert policy(seen) is None
        assert EXPERT(seen, Random(1)) == BOTS["hard"](seen, Random(1))


@ROOMS
def test_it_never_folds_a_hand_that_cannot_lose_nor_calls_with_one_that_cannot_win(rules):
    def facing_all_in(mine):
        return policy(spot(mine, "9d Ah Kd Jc 8c", moves="1 allin", card=5, rules=rules))

    assert facing_all_in("Kh Qs Jh Th 9s") == {Move("call"): 1}
    # The rival's ace is face up, and its suit is the better.
    assert facing_all_in("Ad Qs Jh Th 8s") == {Move("fold"): 1}


@ROOMS
def test_it_is_as_sure_of_those_two_at_a_table_of_three(rules):
    def facing_all_in(mine):
        others = "9d Ah Kd Jc 8c", "8d 9c Ts Qd 8h"
        return policy(spot(mine, *others, moves="1 allin, 2 call", card=5, rules=rules))

    assert facing_all_in("Kh Qs Jh Th 9s") == {Move("call"): 1}
    assert facing_all_in("Ad Qs Jh Th 8s") == {Move("fold"): 1}


def test_it_plays_alike_whatever_the_base_and_the_order_of_the_suits():
    usual = policy(spot("Ks Ah", "8d 9c", "Kd Qs", rules=CLASSIC))
    other = CLASSIC.changed({"base": 10, "suit_order": "dchs"})
    assert policy(spot("Kd Ac", "8s 9h", "Ks Qd", rules=other)) == {
        Move(move.kind, move.amount and 10 * move.amount): share for move, share in usual.items()
    }


def test_it_bluffs_where_it_could_have_a_winner():
    """The rival shows a pair of eights, which a second queen, jack, ten or nine would beat."""

    def bets(hole):
        seen = spot(f"{hole} Qs Jh Th 9s", "Ad 8c 8d Kc Ac", moves="1 check", card=5)
        return 1 - policy(seen).get(Move("check"), 0)

    assert bets("Kd") > 0.9  # a straight
    assert bets("As") + bets("Ah") > 0.1


def test_the_spot_goes_by_role_and_recalls_who_raised():
    state = dealt(QUICK, DECK.split(), [100, 100])
    for player, move in (("0", Move("raise", 5)), ("1", Move("call")), ("1", Move("raise", 3))):
        state = after(state, player, move)
    assert spot_of(view(state, "0")) == Spot(ROUND_2, False, TRAILER, TRAILER, 7, 7, 10)


def test_a_bet_between_two_known_sizes_is_answered_as_a_blend_of_both():
    def blend(theirs):
        _, nodes = translate("quick", 100, Spot(ROUND_2, False, LEADER, NOBODY, 2, 2, theirs))
        return {node.spot.theirs: share for node, share in nodes}

    assert blend(12) == {12: 1}
    assert blend(9) == approx({7: 27 / 55, 12: 28 / 55})
    assert blend(3) == approx({2: 0.4, 4: 0.6})


def test_the_tables_solver_finds_the_equilibrium_of_kuhn_poker():
    # The first player checks (1) or bets (2), and after a check and a bet folds (3) or calls (4).
    # The second checks (1) or bets (2) after a check, and folds (3) or calls (4) after a bet.
    decisions = [(0, range(1, 3)), (1, range(3, 5))], [(0, range(1, 3)), (0, range(3, 5))]
    pairs = [(1, 1), (3, 2), (4, 2), (2, 3), (2, 4)]
    won = [lambda a, b: (a > b) - (a < b), lambda a, b: -(a != b)]
    won += [lambda a, b: 2 * won[0](a, b), lambda a, b: a != b, lambda a, b: 2 * won[0](a, b)]
    payoffs = [[[one(a, b) / 6 for b in range(3)] for a in range(3)] for one in won]
    game = Game(decisions, [Ending(pair, at) for at, pair in enumerate(pairs)])

    plans = solve(game, [payoffs, [turned(one) for one in payoffs]], rounds=300)
    first, second = ([[x / (p[1] + p[2]) for x in p] for p in own] for own in plans)
    value = sum(
        payoffs[at][a][b] * first[a][mine] * second[b][theirs]
        for at, (mine, theirs) in enumerate(pairs)
        for a in range(3)
        for b in range(3)
    )
    assert value == approx(-1 / 18, abs=1e-3)
    assert [second[0][2], second[1][4]] == approx([1 / 3, 1 / 3], abs=0.01)


@ROOMS
def test_it_beats_a_player_who_always_bets(rules):
    won, _ = simulate(rules, [EXPERT, BOTS["maniac"]], 400, seed=1).estimates(rules)
    assert won.mean > won.ci95
