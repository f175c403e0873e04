from functools import cache
from operator import attrgetter
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from showhand.core.hand.evolve import fold
from showhand.core.hand.views import view
from showhand.core.proof.record import Record, export
from showhand.core.proof.verify import verify
from showhand.core.rules import Rules
from showhand.core.seal import commitment, commitments, root_of, seal_deck
from tests.proof.forgeries import changed, exported, flaw_in, forged, kind_of, paths
from tests.proof.hands import SHOWDOWN, Table, random_hand, two_players

# docs/fairness.md names these under "Changes that cannot be detected".
UNSEALED = {"hand", "number", "viewer", "void_reason", "moves.forced"} | {
    f"seats.{name}" for name in ("player", "name", "bot", "chips")
}

hand = cache(random_hand)
cards = attrgetter("player", "up", "hole", "drawn")


def may_go_unseen(before: dict, after: dict, path: tuple) -> bool:
    kind = kind_of(path)
    if kind == "seats.player":
        return before["seats"][path[1]]["cut"] is None
    if kind.startswith("rules."):
        return kind != "rules.deck_size"
    if kind in ("moves", "moves.move", "moves.seat"):
        if before["void_reason"]:
            return [m for m in before["moves"] if m["paid"]] == [
                m for m in after["moves"] if m["paid"]
            ]
        return in_seat_order(before) == in_seat_order(after)
    return kind in UNSEALED


def in_seat_order(document: dict) -> list[dict]:
    """The moves, with the choices of each swap round sorted: the rules give them no order."""
    bets, keys = 0, []
    for move in document["moves"]:
        choice = move["move"] in ("keep", "swap")
        bets += not choice
        keys.append((bets, choice, move["seat"], str(move)))
    return sorted(keys)


@pytest.mark.slow
def test_every_honest_export_verifies_and_replays_to_the_table_that_its_viewer_saw():
    for seed in range(300):
        table = hand(seed)
        for viewer in (None, *table.state.players):
            again = view(fold(verify(export(table.events, viewer))), viewer)
            real = view(table.state, viewer)
            assert again.status == real.status
            assert (again.actions, again.result) == (real.actions, real.result)
            if table.state.started:
                assert list(map(cards, again.seats)) == list(map(cards, real.seats))


@settings(max_examples=1000)
@given(st.integers(0, 299), st.integers(0, 2**32))
@pytest.mark.slow
def test_any_one_change_fails_unless_the_manual_names_it(seed, luck):
    table, rng = hand(seed), Random(luck)
    document = exported(table, rng.choice((None, *table.state.players)))
    kind = rng.choice(sorted({kind_of(path) for path in paths(document)}))
    path = rng.choice([path for path in paths(document) if kind_of(path) == kind])
    other = changed(document, path, rng)
    assert flaw_in(forged(other)) or may_go_unseen(document, other, path), path
    assert flaw_in(msgspec.convert(other, Record)), "the checksum shows even those"


def test_dropping_any_move_or_exchanging_any_two_bets_fails():
    document = exported(two_players(SHOWDOWN))
    moves = document["moves"]
    for at in range(len(moves)):
        assert flaw_in(forged({**document, "moves": moves[:at] + moves[at + 1 :]}))
    bets = [at for at, move in enumerate(moves) if move["move"] not in ("keep", "swap")]
    for one in bets:
        for other in bets[: bets.index(one)]:
            exchanged = list(moves)
            exchanged[one], exchanged[other] = moves[other], moves[one]
            assert flaw_in(forged({**document, "moves": exchanged}))


def another_seat(move: dict) -> None:
    move["seat"] = 1 - move["seat"]


@pytest.mark.parametrize(
    ("code", "forge"),
    [
        ("rules", lambda d: d["rules"].update(deck_size=29)),
        ("rules", lambda d: d["rules"]["round_limits"].pop()),
        ("commitments", lambda d: d["commitments"].pop()),
        ("root", lambda d: d["commitments"].reverse()),
        ("openings", lambda d: d["openings"].reverse()),
        ("openings", lambda d: d["openings"][0].update(slot=-1)),
        ("opening", lambda d: d["openings"][0].update(card="Xx")),
        ("opening", lambda d: d["openings"][0].update(salt="0" * 32)),
        ("players", lambda d: d["seats"].pop()),
        ("players", lambda d: d["seats"].append(d["seats"][0])),
        ("players", lambda d: [seat.update(bot="hard") for seat in d["seats"]]),
        ("seat_order", lambda d: d["seats"].reverse()),
        ("chips", lambda d: d["seats"][0].update(chips=99)),
        ("card", lambda d: d["openings"].pop()),
        ("card", lambda d: d["moves"][2].update(move="keep")),
        ("move", lambda d: d["moves"][0].update(seat=-1)),
        ("move", lambda d: d["moves"][0].update(forced="timed_out")),
        ("move", lambda d: d["moves"][3].update(forced="left")),
        ("move", lambda d: d["moves"][3].update(move="secret")),
        ("illegal_move", lambda d: another_seat(d["moves"][0])),
        ("illegal_move", lambda d: d["moves"][0].update(amount=6, paid=6)),
        ("paid", lambda d: d["moves"][0].update(amount=4)),
        ("ending", lambda d: d["moves"].pop()),
        ("ending", lambda d: d.update(void_reason="outage", result=None)),
        ("ending", lambda d: d.update(result=None)),
        ("stake", lambda d: d["seats"][0].update(stake=99)),
        ("winner", lambda d: d["result"].update(winner=1 - d["result"]["winner"])),
        ("payout", lambda d: d["result"]["net"].reverse()),
    ],
)
def test_the_first_thing_that_is_wrong_is_named(code, forge):
    document = exported(two_players(SHOWDOWN))
    forge(document)
    assert flaw_in(forged(document)) == code


def test_a_record_that_opens_a_hidden_card_is_flawed():
    table = two_players("raise 2, fold")
    document = {**exported(table), "openings": exported(table, "ann")["openings"]}
    assert flaw_in(forged(document)) == "stray_opening"


def test_a_deck_that_was_sealed_with_one_card_twice_is_caught_once_both_are_opened():
    seal = seal_deck(28, Random(1))
    deck = ("As",) * 28
    table = Table(Rules(), replace(seal, deck=deck, root=root_of(commitments(deck, seal.secret))))
    table.deal({"ann": "lucky", "bob": None})
    table.play("fold")
    assert flaw_in(export(table.events)) == "repeated_card"


def test_a_dealer_who_ignores_a_cut_is_caught():
    document = exported(two_players(SHOWDOWN, cut=None))
    for cut in range(50):
        document["seats"][0]["cut"] = str(cut)
        assert flaw_in(forged(document)) in ("seat_order", "card")


def test_the_seal_is_compared_with_the_one_that_was_noted():
    record = export(two_players(SHOWDOWN).events)
    assert flaw_in(record, record.seal) is None
    assert flaw_in(record, record.seal[:16]) is None
    assert flaw_in(record, record.seal[::-1]) == "other_seal"


def test_an_opening_past_the_last_slot_is_flawed():
    document = exported(two_players(SHOWDOWN))
    document["openings"][-1]["slot"] = 28
    assert flaw_in(forged(document)) == "openings"


def test_a_sealed_card_from_outside_the_deck_is_flawed():
    document = exported(two_players(SHOWDOWN))
    opening = document["openings"][0]
    opening["card"] = "2s"
    document["commitments"] = list(document["commitments"])
    document["commitments"][opening["slot"]] = commitment(**opening)
    document["seal"] = root_of(document["commitments"])
    assert flaw_in(forged(document)) == "opening"


def test_a_computer_may_sit_in_a_record_but_may_not_have_cut():
    for cut, flaw in ((None, None), ("lucky", "players")):
        document = exported(two_players(SHOWDOWN, cut))
        for seat in document["seats"]:
            seat["bot"] = "easy"
        assert flaw_in(forged(document)) == flaw
