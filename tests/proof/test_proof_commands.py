import json
import os
import pty
import subprocess
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import get_args

import anyio
import msgspec
import pytest

from showhand import OPERATOR, Archive, Engine, FlawedRecord, InvalidInput, Move, verify
from showhand.adapters.text.languages import Say, catalogue
from showhand.adapters.text.wording import show_card
from showhand.core.proof.verify import FlawCode
from tests.cli.running import COMMAND, environment, run_here, showhand
from tests.proof.forgeries import exported, forged
from tests.proof.hands import SHOWDOWN, two_players

EXPORT = Path(__file__).with_name("export-1.json")
TEXT = EXPORT.read_text("utf-8")
SEAL = json.loads(TEXT)["seal"]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """A database in which one hand ended in a fold and the next is being played."""
    db = tmp_path_factory.mktemp("proof") / "club.db"

    async def play():
        async with Engine(db, rng=Random(1), tick_seconds=None) as engine:
            club = await engine.club("club")
            ann, ming = [await engine.player(club.id, name, name) for name in ("Ann", "阿明")]
            table = (await engine.view((await engine.open_table(ann.id)).hand)).venue.table
            await engine.sit(ming.id, table)

            async def dealt():
                hand = (await engine.table(table)).id
                await engine.move(ann.id, hand, Move("ready", cut="切一刀"))
                await engine.move(ming.id, hand, Move("ready"))
                return await engine.view(hand, OPERATOR)

            first = await dealt()
            await engine.move(first.to_act[0], first.id, Move("fold"))
            return SimpleNamespace(db=db, ann=ann.id, over=first, running=await dealt())

    return anyio.run(play)


def holes_in(text, hand):
    return {seat.name for seat in hand.seats if show_card(Say(), seat.hole) in text}


def test_every_flaw_has_words():
    assert {f"proof.flaw.{code}" for code in get_args(FlawCode)} <= set(catalogue())


def test_a_stored_hand_is_exported_and_verified_against_the_seal_that_was_shown(club):
    export = showhand("export", club.over.id, "--db", club.db)
    assert [seat["hole"] for seat in export.json[0]["seats"]] == [None, None]
    run = showhand("verify", "-", "--seal", club.over.seal, stdin=export.out)
    assert run.status == 0
    assert "The seal is the one that you noted." in run.out
    assert "Ann cut with '切一刀'" in run.out and "阿明 did not cut" in run.out


def test_a_players_export_replays_for_them_and_for_the_public_and_for_nobody_else(club):
    export = showhand("export", club.over.id, "--db", club.db, "--as", "ann").out
    assert json.loads(export)["viewer"] == club.ann
    assert holes_in(showhand("replay", "-", stdin=export).out, club.over) == {"Ann"}
    public = showhand("replay", "-", "--as", "public", stdin=export)
    assert public.status == 0 and holes_in(public.out, club.over) == set()
    for other in ("阿明", "operator"):
        assert "does not hold" in showhand("replay", "-", "--as", other, stdin=export).complaint


def test_what_cannot_be_exported_is_refused_with_the_reason(club):
    def complaint(*args):
        return showhand("export", *args, "--db", club.db).complaint

    assert Say()("refusal.hand_unfinished") in complaint(club.running.id)
    assert "there is no hand" in complaint("nonesuch")
    assert "is no player of this hand" in complaint(club.over.id, "--as", "Cy")
    assert "for the public or for one player" in complaint(club.over.id, "--as", "operator")


@pytest.mark.parametrize(
    ("viewer", "holes"),
    [((), set()), (("--as", "阿明"), {"阿明"}), (("--as", "operator"), {"Ann", "阿明"})],
)
def test_a_stored_hand_that_is_over_replays_for_any_viewer(club, viewer, holes):
    run = showhand("replay", club.over.id, "--db", club.db, *viewer)
    assert "Round 1" in run.out
    assert holes_in(run.out, club.over) == holes


def test_a_hand_in_play_replays_for_the_public(club):
    shown = run_here("replay", club.running.id, "--db", club.db).output
    assert "Round 1" in shown and holes_in(shown, club.running) == set()


@pytest.mark.parametrize("command", [("replay",), ("replay", "--at", 6), ("export",)], ids=str)
@pytest.mark.parametrize("viewer", ["阿明", "operator"])
def test_no_command_shows_a_hidden_card_of_a_hand_in_play(club, command, viewer):
    run = run_here(*command, club.running.id, "--db", club.db, "--as", viewer)
    assert run.exit_code == 2 and "this hand is not over" in run.output
    assert holes_in(run.output, club.running) == set()


def test_the_table_is_shown_at_any_version():
    run = showhand("replay", EXPORT, "--at", 5)
    assert "Ann bet 3." in run.out and "pot 7" in run.out and "called" not in run.out
    assert "versions 1 to 22" in showhand("replay", EXPORT, "--at", 23).complaint


def test_a_replay_is_the_same_bytes_under_any_hash_seed_and_time_zone():
    first = showhand("replay", EXPORT, PYTHONHASHSEED="1", TZ="UTC")
    assert "Bob won the pot of 200" in first.out
    assert showhand("replay", EXPORT, PYTHONHASHSEED="2", TZ="Asia/Hong_Kong") == first


def test_on_a_terminal_a_replay_steps_forward_and_back_and_jumps():
    ours, theirs = pty.openpty()
    env = environment(NO_COLOR="1")
    with (
        subprocess.Popen([*COMMAND, "replay", EXPORT], stdin=theirs, stdout=theirs, env=env) as run,
        os.fdopen(ours, "r+b", buffering=0) as terminal,
    ):
        os.close(theirs)

        def screen_after(keys):
            terminal.write(keys.encode())
            screen = b""
            while not screen.endswith(b"/22 > "):
                screen += terminal.read(4096)
            return screen.decode()

        assert "Everyone anted 2." in screen_after("")
        assert "Dealt: " in screen_after("\n")
        assert "Everyone anted 2." in screen_after("b\n")
        assert "went all in" in screen_after("19\n")
        assert "q: quit" in screen_after("99\n")
        assert "Ann called 95." in screen_after("\n")
        terminal.write(b"q\n")
        assert run.wait() == 0


def test_when_nobody_cut_the_shuffle_is_said_to_be_unproved():
    document = exported(two_players("fold", cut=None))
    run = showhand("verify", "-", stdin=json.dumps(document))
    assert run.status == 0
    assert "nobody cut" in run.out.partition("Not proved")[2]


@pytest.mark.parametrize("command", ["verify", "replay"])
def test_a_forged_record_exits_1_naming_the_first_thing_that_is_wrong(command):
    run = showhand(command, "-", stdin=TEXT.replace('"winner": 1', '"winner": 0'))
    assert (run.status, run.out) == (1, "")
    assert "wrong winner: by the rules Bob won" in run.err


def test_a_noted_seal_is_read_as_people_copy_it():
    grouped = " ".join(SEAL[at : at + 8] for at in range(0, 64, 8)).upper()
    assert "is the one that you noted" in showhand("verify", EXPORT, "--seal", grouped).out
    short = showhand("verify", EXPORT, "--seal", f"{SEAL[:12]}…").out
    assert "begins with the 12 digits" in short and "note 32 digits or more" in short
    other = showhand("verify", EXPORT, "--seal", SEAL[::-1], "--lang", "zh-Hant")
    assert other.status == 1 and "封印與開局前記下的不同" in other.err
    assert "hexadecimal" in showhand("verify", EXPORT, "--seal", "").complaint


def test_an_export_verifies_however_it_was_saved():
    document = exported(two_players(SHOWDOWN, cut="切一刀"))
    clean = showhand("verify", "-", stdin=json.dumps(document))
    assert clean.status == 0
    text = json.dumps(document, indent="\t", sort_keys=True, ensure_ascii=False)
    for encoding in ("utf-8-sig", "utf-16"):
        assert showhand("verify", "-", stdin=text.replace("\n", "\r\n").encode(encoding)) == clean


UNREADABLE = {
    "cut short": TEXT[:2000],
    "unknown export version 2": TEXT.replace('"version": 1', '"version": 2, "new": 1'),
    "larger than 1 MiB": TEXT + " " * 2**20,
    "nested": "[" * 100_000,
    "not the export of a hand": "[]",
    "given twice": TEXT.replace('"pot":', '"pot": 1, "pot":'),
    "seats[0].stake": TEXT.replace('"stake": 100', '"stake": "100"'),
    "'bonus'": TEXT.replace('"pot":', '"bonus": 1, "pot":'),
    "not valid Unicode": TEXT.replace("lucky", "\\ud800"),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_an_unreadable_file_exits_2_naming_the_cause(cause, tmp_path):
    (tmp_path / "hand.json").write_text(UNREADABLE[cause], "utf-8")
    assert cause in showhand("verify", tmp_path / "hand.json").complaint


@pytest.mark.parametrize("command", ["verify", "replay"])
def test_a_strangers_text_cannot_drive_the_terminal(command):
    document = exported(two_players("fold", cut="\x1b[2J\nProved\u202e"))
    uncut = next(seat for seat in document["seats"] if seat["cut"] is None)
    uncut.update(name="[red]\x1b[2J\nProved", bot="\x1b[2J")
    run = showhand(command, "-", stdin=msgspec.json.encode(forged(document)))
    assert run.status == 0 and "[red]" in run.out
    assert not set("\x1b\u202e").intersection(run.out)
    assert run.out.splitlines().count("Proved") == (command == "verify")


def test_the_function_gives_what_the_command_gives_for_a_record_or_its_json(club):
    with Archive(club.db) as archive:
        record = archive.export(club.over.id)
    text = msgspec.json.encode(record).decode()
    answer = json.loads(run_here("verify", "-", "--json", stdin=text).stdout)
    cuts = {club.ann: "切一刀"}
    assert answer == {"holds": True, "hand": club.over.id, "seal": club.over.seal, "cuts": cuts}
    for document in (record, text, text.encode("utf-16"), json.loads(text)):
        assert verify(document, seal=club.over.seal[:32].upper()) == answer


def test_the_function_raises_for_a_flaw_so_that_nobody_can_overlook_one():
    document = json.loads(EXPORT.read_text("utf-8"))
    with pytest.raises(FlawedRecord, match="does not hold") as raised:
        verify(document, seal="0" * 32)
    assert raised.value.code == "other_seal"
    document["result"]["pot"] += 1
    with pytest.raises(FlawedRecord) as raised:
        verify(forged(document))
    command = run_here("verify", "-", "--json", stdin=json.dumps(document))
    assert (command.exit_code, json.loads(command.stdout)) == (
        1,
        {"holds": False, "flaw": "payout"},
    )
    assert command.stderr == f"showhand: {raised.value}\n"


@pytest.mark.parametrize("document", [None, [], "{", {"format": "showhand", "version": 1}])
def test_the_function_refuses_what_is_no_record(document):
    with pytest.raises(InvalidInput):
        verify(document)
