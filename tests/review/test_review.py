import json
from itertools import permutations
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

import showhand
from showhand import FlawedRecord, InvalidInput, Move, Refused, Rules
from showhand.core.bots.plays import own_cards, rivals, unseen_cards
from showhand.core.hand import commands as cmd
from showhand.core.hand.events import Acted, Chose
from showhand.core.hand.evolve import fold
from showhand.core.hand.legal import objection
from showhand.core.hand.views import view
from showhand.core.proof.record import export
from showhand.core.ranking import ranking
from showhand.core.review.appraisal import Appraisal
from showhand.core.review.coach import judge, review
from showhand.core.review.showdown import showdown_chance
from showhand.core.seal import seal_deck
from tests.bots.spots import CLASSIC, QUICK, decisions, spot
from tests.core.notation import listed, played, shuffled
from tests.proof.forgeries import exported, forged
from tests.proof.hands import SHOWDOWN, Table, random_hand, two_players

ANY_RULES = pytest.mark.parametrize(
    "rules",
    [CLASSIC, QUICK, QUICK.changed({"base": 50}), QUICK.changed({"kickers": True})],
    ids=["classic", "quick", "high base", "untrained"],
)
QUICK_GAME = {"swap_cards": [], "extra_rounds": False}
CHECKED_DOWN = "0 check, 1 check, 0 check, 1 check, 0 check, 1 check"


def finished_hands(count):
    tables = (random_hand(seed) for seed in range(count))
    return [table for table in tables if table.state.result]


@pytest.mark.slow
def test_there_is_one_decision_for_each_of_the_players_moves_in_any_hand():
    grades = set()
    for table in finished_hands(30):
        record = export(table.events, table.state.players[0])
        done = showhand.review(record)
        own = [(move.move, move.amount, move.forced) for move in record.moves if move.seat == 0]
        assert [(one["move"], one["amount"], one["forced"]) for one in done["decisions"]] == own
        losses = [one["loss"] for one in done["decisions"]]
        assert done["loss"] == approx(sum(losses))
        assert done["costliest"] == (losses.index(max(losses)) if any(losses) else None)
        for one in done["decisions"]:
            assert 0 <= one["chance"] <= 1
            assert one["loss"] == 0 if one["grade"] == "fine" else one["loss"] > 0
            grades.add(one["grade"])
    assert grades == {"fine", "slip", "mistake"}


def test_a_record_and_its_json_get_the_same_review_which_is_json_itself():
    record = export(two_players(SHOWDOWN).events, "ann")
    text = msgspec.json.encode(record)
    done = showhand.review(record)
    assert done == showhand.review(text) == showhand.review(json.loads(text))
    assert done == json.loads(json.dumps(done))


def test_a_record_that_cannot_be_reviewed_says_why():
    table, void = two_players(SHOWDOWN), two_players("raise 3")
    void.do(cmd.Void())
    own = exported(table, "ann")
    for document, cause in (
        (exported(table), "their own export"),
        (exported(table, "an onlooker"), "their own export"),
        (exported(void, "ann"), "was void"),
        ({**own, "result": None}, "not over"),
        ({"hand": "h1"}, "not the export of a hand"),
    ):
        with pytest.raises(InvalidInput, match=cause):
            showhand.review(document)
    with pytest.raises(FlawedRecord):
        showhand.review({**own, "moves": own["moves"][1:]})


def test_naming_another_player_in_a_record_gets_no_review_of_their_folded_cards():
    public = exported(two_players("raise 3, fold"))
    with pytest.raises(FlawedRecord):
        showhand.review(forged({**public, "viewer": "bob"}))


@ANY_RULES
@pytest.mark.parametrize("others", [[], ["8d 9c Ts Qd 8h"]], ids=["two", "three"])
def test_folding_a_sure_winner_and_calling_with_a_sure_loser_are_mistakes(rules, others):
    def facing_all_in(mine):
        moves = "1 allin" + ", 2 fold" * len(others)
        boards = ["9d Ah Ad Jc 8c", *others]
        return Appraisal(spot(mine, *boards, moves=moves, card=5, rules=rules))

    winner, loser = facing_all_in("Kh Qs Jh Th 9s"), facing_all_in("Kh Qs Jh Th 8s")
    grade, loss = judge(winner, Move("fold"))
    assert (winner.chance, winner.best, grade) == (1, Move("call"), "mistake")
    assert loss >= winner.view.pot
    grade, loss = judge(loser, Move("call"))
    assert (loser.chance, loser.best, grade) == (0, Move("fold"), "mistake")
    assert loss >= loser.view.options.call
    assert judge(winner, Move("call")) == judge(loser, Move("fold")) == ("fine", 0)


@ANY_RULES
def test_a_hand_can_be_sure_to_win_or_to_lose_before_the_last_card(rules):
    keeps = "0 keep, 1 keep," if rules.swap_cards else ""
    winner = Appraisal(spot("Ad As Ah Ac", "8d 9c Js Kh", moves=keeps, card=4, rules=rules))
    assert (winner.chance, judge(winner, Move("fold"))[0]) == (1, "mistake")
    bet = f"{keeps}1 raise {rules.base}"
    loser = Appraisal(spot("8d 9c Js Kh", "Qd As Ah Ac", moves=bet, card=4, rules=rules))
    assert (loser.chance, judge(loser, Move("call"))[0]) == (0, "mistake")


@pytest.mark.slow
def test_every_legal_move_gets_a_grade_and_the_advised_one_is_legal_and_fine():
    for state, player in decisions("random", hands=12):
        seen = Appraisal(view(state, player))
        assert objection(state, int(player), seen.best) is None
        assert judge(seen, seen.best) == ("fine", 0)
        assert all(judge(seen, move)[1] >= 0 for move in listed(state, int(player)))


def test_the_chance_after_the_last_card_is_that_of_trying_every_deal():
    hands = "Kh Ks Jh Th 9s", "9d Ah Kd Jc 8c", "8d 9c Ts Qd Js", "8h Ac Qh Tc 8s"
    seen = spot(*hands, moves="1 check, 2 check, 3 check", card=5)
    strength, boards = ranking(QUICK).strength, [rival.up for rival in rivals(seen)]
    won = [
        all(strength((hole, *up)) < strength(own_cards(seen)) for hole, up in zip(holes, boards))  # noqa: B905
        for holes in permutations(unseen_cards(seen), len(boards))
    ]
    assert 0 < sum(won) < len(won)
    assert showdown_chance(seen) == sum(won) / len(won)


def test_the_chance_before_the_last_card_is_within_two_hundredths():
    seen = spot("Kh Ks Ah Th", "9d Qh Kd Jc", card=4)
    strength = ranking(QUICK).strength
    won = [
        strength((mine, *own_cards(seen))) > strength((*theirs, *seen.seats[1].up))
        for mine, *theirs in permutations(unseen_cards(seen), 3)
    ]
    assert showdown_chance(seen) == approx(sum(won) / len(won), abs=0.02)


def test_a_bad_call_is_told_in_cards():
    deck = "8s 9s 8h Ks 9d Qh Tc Jd Ah Td"
    hand = played("0 check, 1 allin, 0 call", "1 check, 0 check, " * 3, deck, **QUICK_GAME)
    *_, call = review(hand.events, "0")["decisions"]
    assert (call["grade"], call["best"]) == ("mistake", "fold")
    facts = {"price": 98, "pot": 102, "beaten": 2, "cards": 19, "chance": 11}
    assert call["reason"] == {"key": "review.called_few_cards", "facts": facts}


def test_a_good_decision_that_lost_is_called_so_and_is_judged_as_if_it_had_won():
    def reviewed(rivals_hole):
        deck = f"Ad {rivals_hole} As Kh Ah Qd 8s Jc 9d Tc"
        hand = played("0 check, 1 raise 20, 0 call", CHECKED_DOWN, deck, **QUICK_GAME)
        return review(hand.events, "0")

    lost, won = reviewed("9c"), reviewed("8c")
    assert lost["decisions"] == won["decisions"]
    assert lost["summary"]["key"] == won["summary"]["key"] + "_unlucky"


def _random_play(rules, deck, seats, rng):
    hand = played(deck=" ".join(deck), chips=[100] * seats, **rules)
    while not hand.state.over:
        _random_move(hand, rng)
    return hand


def _random_move(hand, rng):
    seat = hand.state.waiting[0]
    moves = list(listed(hand.state, seat))
    weights = [10 if move.kind in ("check", "call") else 1 for move in moves]
    hand.do(cmd.Play(str(seat), rng.choices(moves, weights)[0]))


@pytest.mark.slow
@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.integers(2, 5), st.sampled_from([{}, {}, {"kickers": True}]))
def test_no_verdict_depends_on_unseen_cards_later_cards_or_rivals_swaps(seed, seats, rules):
    """The twin hand looks the same to seat 0 up to one of its moves, and differs in all else."""
    rng = Random(seed)
    deck = shuffled(Rules(), rng)
    hand = _random_play(rules, deck, seats, rng)
    moves = [(at, one) for at, one in enumerate(hand.events) if isinstance(one, Acted | Chose)]
    own = [at for at, one in moves if one.seat == 0]
    if not own:
        return
    last = rng.choice(own)
    seen = view(fold(hand.events[:last]), "0")
    hidden = rng.sample(unseen_cards(seen), len(unseen_cards(seen)))
    other, swaps = [None] * len(deck), {}
    other[: seen.card * seats : seats] = deck[: seen.card * seats : seats]
    for seat in range(1, seats):
        hole_slot = seat
        for card, up in enumerate(seen.seats[seat].up, 2):
            slot = (card - 1) * seats + seat
            swaps[seat, card] = card in seen.rules.swap_cards and rng.random() < 0.5
            if swaps[seat, card]:
                slot, hole_slot = hole_slot, slot
            other[slot] = up
    twin = played(deck=" ".join(c or hidden.pop() for c in other), chips=[100] * seats, **rules)
    for _, move in (pair for pair in moves if pair[0] <= last):
        if isinstance(move, Acted):
            twin.do(f"{move.seat} {move.move} {move.raised if move.move == 'raise' else ''}")
        else:
            swapped = swaps.get((move.seat, twin.state.card), move.choice == "swap")
            twin.do(f"{move.seat} {'swap' if swapped else 'keep'}")
    while not twin.state.over:
        _random_move(twin, rng)

    first, second = (review(one.events, "0")["decisions"] for one in (hand, twin))
    assert first[: own.index(last) + 1] == second[: own.index(last) + 1]


def test_a_hint_is_the_advice_that_the_review_gives_afterwards():
    table, hints = two_players("check"), []
    while not table.state.over:
        player = table.state.players[table.state.waiting[0]]
        hint = showhand.advise(view(table.state, player))
        hints += [hint] * (player == "ann")
        table.do(cmd.Play(player, Move(hint["best"], hint["best_amount"])))
    judged = showhand.review(export(table.events, "ann"))["decisions"][-len(hints) :]
    assert hints
    assert [(one["chance"], one["best"], one["grade"]) for one in judged] == [
        (one["chance"], one["best"], "fine") for one in hints
    ]


def test_there_is_no_hint_for_one_who_has_nothing_to_decide():
    waiting, over = two_players("check").state, two_players("fold").state
    gathering = Table(Rules(), seal_deck(28, Random(1)))
    gathering.do(cmd.Sit("ann", "Ann", 100))
    for seen, code in (
        (view(waiting, waiting.players[1 - waiting.waiting[0]]), "not_your_turn"),
        (view(waiting), "not_seated"),
        (view(over, "ann"), "hand_over"),
        (view(gathering.state, "ann"), "not_started"),
    ):
        with pytest.raises(Refused) as refused:
            showhand.advise(seen)
        assert refused.value.code == code
