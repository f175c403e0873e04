"""The guided hand, hints, reviews and retries in the terminal, and hands by their numbers."""

import asyncio
import json
import shutil

import pytest

from showhand import Archive, Engine, Move, migrate, review
from tests.cli.running import showhand

QUICK = ("--opponents", 1, "--bots", "caller", "--rules", "quick")


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Hand 1 was checked to a showdown, and hand 2 is being played."""
    migrate(db := tmp_path_factory.mktemp("played") / "games.db")
    showhand("play", "--db", db, *QUICK, stdin="check\n" * 4)
    with Archive(db) as archive:
        archive.backup(db.with_name("copy.db"))
    return db.with_name("copy.db")


@pytest.fixture
def db(played, tmp_path):
    return shutil.copy(played, tmp_path / "games.db")


def stored(db):
    with Archive(db) as archive:
        return list(archive.hands())


def add_a_groups_hand(db):
    async def deal():
        async with Engine(db) as engine:
            club = await engine.club("group")
            ann, bo = [(await engine.player(club.id, name, name)).id for name in ("Ann", "Bo")]
            table = await engine.open_table(ann)
            await engine.sit(bo, table.table)
            for player in (ann, bo):
                view = await engine.move(player, table.hand, Move("ready"))
            await engine.move(*view.to_act, view.id, Move("fold"))
            return view.id

    return asyncio.run(deal())


def test_the_lesson_explains_each_step_survives_a_stop_and_leaves_the_real_hand_alone(db):
    before = stored(db)
    first = showhand("learn", "--db", db, stdin="raise 5\n").out
    assert "Only you can see K♣" in first and "“keep” shows A♦" in first
    rest = showhand("play", "--db", db, stdin="keep\ncheck\nswap\nall in\n").out
    assert rest.index("That is the whole game!") < rest.index("Back to hand 2")
    assert stored(db) == before


def test_a_hint_a_review_and_a_retry_in_play(db):
    before, said = (
        stored(db),
        ["hint", "复盘", "retry 9", "重打2", "fold", "review", "retry", "教程"],
    )
    _, *replies = showhand("play", "--db", db, stdin="\n".join(said)).out.split("\n> ")
    hint, reviewed, too_far, retry, folded, second_review, again, lesson, _ = replies
    assert "The expert's move: " in hint
    assert "4. Card 5, check: " in reviewed and "Type retry " in reviewed
    assert "numbered 1 to 4" in too_far
    assert "── Practice hand" in retry and "(expert)" in retry and "Round 2" in retry
    assert "Back to hand 2" in folded and "2. Card 3, fold: " in second_review
    assert "Trying again" in again and "A guided hand" in lesson
    assert stored(db) == before


def test_there_is_no_review_before_the_first_hand_has_ended(tmp_path):
    out = showhand("play", "--db", tmp_path / "new.db", *QUICK, stdin="review\nretry 1\n").out
    assert out.count("Finish a hand first") == 2


def test_a_stored_hand_and_its_players_export_get_the_same_review(db):
    own = showhand("export", 1, "--as", "Player", "--db", db).out
    by_number = showhand("review", 1, "--json", "--db", db).json
    assert by_number == showhand("review", "-", "--json", stdin=own).json == [review(own)]
    assert "1. 第 2 张，过：" in showhand("review", "-", "--lang", "zh", stdin=own).out


def test_a_hand_that_has_no_review_gets_a_clear_answer(db):
    def complaint(*args, stdin=""):
        return showhand("review", *args, "--db", db, stdin=stdin).complaint

    assert "not the public one" in complaint("-", stdin=showhand("export", 1, "--db", db).out)
    assert "not over yet" in complaint(2)
    assert "no hand '#3'" in complaint(3)
    assert "name its player with --as" in complaint(theirs := add_a_groups_hand(db))
    assert "no player of this hand" in complaint(theirs, "--as", "Cy")
    assert "not the export of a hand" in complaint("-", stdin="{}")
    showhand("void", stored(db)[1].id, "--db", db)
    assert "was void" in complaint(2)
    changed = showhand("export", 1, "--as", "Player", "--db", db).json[0]
    changed["result"]["pot"] += 1
    run = showhand("review", "-", "--lang", "zh", stdin=json.dumps(changed))
    assert (run.status, run.out) == (1, "") and "记录" in run.err


def test_a_hands_number_does_for_its_id(db):
    first, second = stored(db)
    for command in ("replay", "export", "verify"):
        by_id = showhand(command, first.id, "--db", db)
        assert by_id.status == 0 and showhand(command, "#1", "--db", db) == by_id
    assert second.id in showhand("void", 2, "--db", db).out


def test_a_number_that_two_clubs_have_means_ones_own_hand_but_voids_neither(db):
    theirs = add_a_groups_hand(db)
    assert showhand("export", 1, "--db", db).json[0]["hand"] == stored(db)[0].id
    assert f"{theirs} ('group')" in showhand("void", 1, "--db", db).complaint
