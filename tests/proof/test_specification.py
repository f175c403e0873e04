"""Strangers' checkers and old files rely on these values. They may never change."""

import json
import re
from hashlib import sha256
from pathlib import Path

import msgspec

from showhand.core import seal
from showhand.core.cards import full_deck
from showhand.core.proof.record import Record, export
from tests.proof.forgeries import flaw_in, kind_of, paths
from tests.proof.hands import SHOWDOWN, random_hand, two_players

HERE = Path(__file__).parent
MANUAL = (HERE.parents[1] / "docs/fairness.md").read_text(encoding="utf-8")
FIRST_EXPORT = (HERE / "export-1.json").read_bytes()


def test_the_engine_derives_the_manuals_test_vector():
    vector = json.loads(re.search(r"```json\n(.*?)```", MANUAL, re.DOTALL)[1])
    slots = [seal.commitment(at, card, f"{at:032x}") for at, card in enumerate(full_deck(28))]
    digest = seal.cut_digest(seal.root_of(slots), vector.pop("cuts"))
    assert vector == {
        "first_commitment": slots[0],
        "seal": seal.root_of(slots),
        "digest": digest.hex(),
        "seat_order": seal.seat_order(digest, ["bob", "cy", "ann"]),
        "deal_order": seal.slot_order(digest, 28),
    }


def test_an_export_of_version_1_still_verifies_and_is_still_what_is_written():
    record = msgspec.json.decode(FIRST_EXPORT, type=Record)
    assert flaw_in(record) is None
    assert export(two_players(SHOWDOWN).events) == record


def test_the_checksum_can_be_worked_out_as_the_manual_says():
    for seed in range(40):
        record = export(random_hand(seed).events)
        blank = {**msgspec.to_builtins(record), "checksum": ""}
        body = json.dumps(blank, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        assert sha256(f"showhand/1|record|{body}".encode()).hexdigest() == record.checksum


def test_the_manual_names_every_key_of_an_export():
    specified = MANUAL.partition("## The export")[2].partition("## The derivation")[0]
    keys = {key for path in paths(json.loads(FIRST_EXPORT)) for key in kind_of(path).split(".")}
    assert keys <= set(re.findall(r"\w+", " ".join(re.findall("`(.*?)`", specified))))
