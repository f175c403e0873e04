import json
import re
from collections import Counter
from random import Random

import pytest

from showhand.core.errors import Refused
from showhand.core.hand import commands as cmd
from showhand.core.hand.events import Chose, Drew, Finished, Started
from showhand.core.hand.views import OPERATOR
from showhand.core.moves import Move
from showhand.core.proof.record import export
from showhand.core.rules import Rules
from showhand.core.seal import seal_deck
from tests.proof.forgeries import exported
from tests.proof.hands import Table, random_hand, two_players

HANDS = [random_hand(seed) for seed in range(300)]


def cards_in(document: dict) -> set[str]:
    return set(re.findall(r"\b[2-9TJQKA][shcd]\b", json.dumps(document)))


def cards_seen(table: Table, viewer: str | None) -> set[str]:
    """Taken from the stored events, without the views that an export is made from."""
    seen = set()
    for event in table.events:
        seen.update(getattr(event, "up", ()))
        if isinstance(event, Finished):
            seen.update(event.shown)
        if viewer and isinstance(event, Started | Drew):
            dealt = event.holes if isinstance(event, Started) else event.drawn
            seen.add(dealt[table.state.players.index(viewer)])
    return seen - {None}


def test_the_random_hands_end_in_every_way():
    def ending(state):
        if state.result:
            return "showdown" if state.result.verdict else "uncontested"
        return "undealt" if not state.started else "swapping" if state.drawn else "betting"

    endings = Counter(ending(table.state) for table in HANDS)
    forced = {move.forced for table in HANDS for move in export(table.events).moves}
    assert len(endings) == 5 and min(endings.values()) >= 5
    assert forced == {None, "timed_out", "left"}


def test_an_export_holds_exactly_the_cards_that_its_viewer_saw():
    for table in HANDS:
        for viewer in (None, *table.state.players):
            document = exported(table, viewer)
            assert cards_in(document) == cards_seen(table, viewer)
            assert {one["card"] for one in document["openings"]} == cards_in(document)


def test_an_export_holds_no_salt_but_those_of_its_openings():
    for table in HANDS:
        document = exported(table)
        salts = re.findall(r'"([0-9a-f]{32})"', json.dumps(document))
        assert salts == [one["salt"] for one in document["openings"]]
        assert table.state.opened.seal.secret not in json.dumps(document)


def test_hidden_cards_change_nothing_in_an_export_but_its_hashes():
    compared = 0
    for seed, table in enumerate(HANDS[:100]):
        for viewer in (None, table.state.players[0]):
            document = exported(table, viewer)
            other = random_hand(seed, moving_all_but=cards_in(document))
            twin = exported(other, viewer)
            compared += other.state.holes != table.state.holes
            for hashes in ("commitments", "checksum"):
                del document[hashes], twin[hashes]
            assert twin == document
    assert compared > 100


@pytest.mark.parametrize("viewer", [OPERATOR, "a stranger"])
def test_anybody_who_did_not_play_gets_the_public_record(viewer):
    table = two_players("raise 2, fold")
    assert export(table.events, viewer) == export(table.events, None)


@pytest.mark.parametrize("viewer", [None, "ann", OPERATOR])
def test_a_hand_in_progress_cannot_be_exported(viewer):
    events = two_players("check, check, swap").events
    for version in range(1, len(events) + 1):
        with pytest.raises(Refused) as refused:
            export(events[:version], viewer)
        assert refused.value.code == "hand_unfinished"


def test_a_choice_that_turned_no_card_up_stays_secret_from_the_others():
    kept, swapped = two_players("check, check, keep"), two_players("check, check, swap")
    assert isinstance(swapped.events[-1], Chose)
    chooser, other = swapped.state.players
    kept.do(cmd.Void())
    swapped.do(cmd.Void())
    for viewer in (None, other):
        assert exported(kept, viewer) == exported(swapped, viewer)
    assert export(swapped.events, chooser).moves[-1].move == "swap"


def test_a_swapper_who_folds_shows_the_old_hole_card_and_not_the_new_one():
    table = two_players("check, check, swap, swap, fold")
    deck = table.state.deck
    assert cards_in(exported(table)) == set(deck[:4])


def test_a_hand_that_was_never_dealt_shows_no_cut():
    table = Table(Rules(), seal_deck(28, Random(1)))
    table.do(cmd.Sit("ann", "Ann", 1000))
    table.do(cmd.Play("ann", Move("ready", cut="my usual cut")))
    table.do(cmd.Void())
    record = export(table.events, "ann")
    assert (record.seats, record.moves, record.openings) == ((), (), ())
    assert (record.result, record.void_reason) == (None, "admin")
