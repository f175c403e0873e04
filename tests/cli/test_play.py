"""`play`, through the real command. A `caller` never folds or bets, so hands are predictable."""

import re
import signal
import subprocess

import pytest
from rich.cells import cell_len

from showhand import OPERATOR, Archive, Engine, Move, migrate
from tests.cli.running import COMMAND, environment, showhand
from tests.cli.terminal import at_a_terminal, piped

CALLER = ("--opponents", 1, "--bots", "caller")
QUICK = (*CALLER, "--rules", "quick")


@pytest.fixture
def db(tmp_path):
    migrate(tmp_path / "games.db")
    return tmp_path / "games.db"


def hands(db):
    with Archive(db) as archive:
        assert archive.audit().problems == ()
        return [archive.view(hand.id, OPERATOR) for hand in archive.hands() if hand.card]


def last_table(out):
    return out[out.rindex("── Hand") : out.rindex("> ")]


def test_the_first_game_needs_no_answers_and_no_options(tmp_path):
    run = showhand("play", XDG_DATA_HOME=str(tmp_path), HOME=str(tmp_path))
    assert (run.status, run.err) == (0, "")
    assert "You have 1000 chips" in run.out
    assert "\x1b" not in run.out
    [db] = tmp_path.rglob("showhand.db")
    hand = hands(db)[-1]
    assert hand.status == "playing"
    assert sorted(seat.bot or "" for seat in hand.seats) == ["", "easy", "easy"]


def test_a_killed_game_resumes_with_the_same_cards_and_stakes(database):
    with piped("play", "--db", database, *CALLER) as game:
        game.prompt()
        game.ask("raise 3")
        before = game.ask("swap")
        game.process.send_signal(signal.SIGKILL)
        assert game.process.wait() == -signal.SIGKILL
    [killed] = hands(database)

    resumed = showhand("play", "--db", database).out
    assert "Back to hand 1" in resumed
    assert "You bet 3." in resumed
    assert last_table(resumed) == last_table(before)
    assert hands(database) == [killed]

    showhand("play", "--db", database, stdin="check\nkeep\nall in\n")
    finished, _ = hands(database)
    assert (finished.id, finished.result.pot) == (killed.id, 200)


def test_a_line_that_is_no_legal_move_is_answered_and_changes_nothing(db):
    showhand("play", "--db", db, *CALLER)
    before = hands(db)
    answers = {
        "加油": "That is not a move.",
        "\x1b[2J[bold]": "That is not a move.",
        "raise 6": "A raise takes an amount from 1 to 5.",
        "all in": "Nobody may go all in before card 4.",
        "swap": "There is no card to swap now.",
        "开": "The showdown comes by itself",
        "next": "Type one of these moves.",
        "help": "Kickers do not count",
        "table": "pot 4",
        "chips": "You have 998 chips.",
    }
    run = showhand("play", "--db", db, stdin="\n".join(answers).encode() + b"\n\xff\xfe\xff\n")
    replies = run.out.split("\n> ")[1:]
    for answer, reply in zip([*answers.values(), "That is not a move."], replies, strict=False):
        assert answer in reply
        assert reply.endswith("Your move: check / raise 1-5 / fold")
    assert (run.status, len(replies)) == (0, len(answers) + 2)
    assert "\x1b" not in run.out
    assert hands(db) == before


def test_chips_and_the_table_carry_over_between_games(db):
    showhand("play", "--db", db, *QUICK, "--name", "阿明", stdin="r 3\nf\nquit\nfold\n")
    out = showhand("play", "--db", db, stdin="fold\n").out
    assert "阿明 folded." in out
    assert "Hand 3. You have 993 chips." in out
    assert {(hand.venue.room, len(hand.seats)) for hand in hands(db)} == {("quick", 2)}


def test_a_showdown_names_the_hands_and_what_decided_it(db):
    out = showhand("play", "--db", db, *QUICK, "--lang", "zh-Hant", stdin="過\n" * 4).out
    assert re.search(r"贏得底池 4（.+大過.+）", out)
    assert len(re.findall(r"\[ ?\w+[♠♥♣♦]\].* [+-]2  \w+", out)) == 2


def test_the_computers_hole_card_is_not_shown_before_a_showdown(db):
    out = showhand("play", "--db", db, *CALLER, stdin="check\nswap\nfold\nquit\n").out
    [hole] = [seat.hole for seat in hands(db)[0].seats if seat.bot]
    first_hand = out[: out.index("Hand 2")]
    assert hole[0].replace("T", "10") + "♠♥♣♦"["shcd".index(hole[1])] not in first_hand


def test_new_rules_and_opponents_wait_for_the_hand_in_progress(db):
    showhand("play", "--db", db, *CALLER)
    wishes = "--bots", "caller,rock,caller", "--rules", '{"ante": 7}'
    assert "start with the next hand" in showhand("play", "--db", db, *wishes, stdin="fold\n").out
    old, new = hands(db)
    assert (old.rules.ante, len(old.seats)) == (2, 2)
    assert (new.rules.ante, new.venue.room) == (7, "custom")
    assert sorted(seat.bot for seat in new.seats if seat.bot) == ["caller", "caller", "rock"]


def test_a_player_is_never_stuck_without_chips(db):
    dear = '{"base": 10, "ante": 99}'
    run = showhand("play", "--db", db, *CALLER, "--rules", dear, stdin="fold\n")
    assert "You have 10 chips.\n\nYou were short of chips, so the house gave you 4990." in run.out
    assert [hand.status for hand in hands(db)] == ["finished", "playing"]


@pytest.mark.anyio
async def test_an_ending_that_never_reached_the_screen_is_told_next_time_and_only_once(db):
    showhand("play", "--db", db, *CALLER)
    [hand] = hands(db)
    [me] = [seat.player for seat in hand.seats if not seat.bot]
    async with Engine(db) as engine:  # as if `play` were killed just after it stored the move
        await engine.move(me, hand.id, Move("fold"))
    assert "Bot 1 won the pot of 4" in showhand("play", "--db", db).out
    assert "won the pot" not in showhand("play", "--db", db).out


def test_a_move_typed_in_a_second_terminal_does_not_act_on_a_later_decision(db):
    with piped("play", "--db", db, *QUICK) as first:
        first.prompt()
        showhand("play", "--db", db, stdin="raise 2\n")
        answer = first.ask("fold")
    assert "The table has moved on" in answer
    assert "You bet 2." in answer
    assert [hand.status for hand in hands(db)] == ["playing"]


def test_a_computer_player_of_ones_own_is_loaded_only_when_named(db, tmp_path):
    (tmp_path / "mine.py").write_text("from showhand.core.bots import BOTS\nbot = BOTS['caller']\n")
    out = showhand("play", "--db", db, "--opponents", 1, "--bots", "mine:bot", cwd=tmp_path).out
    assert "Bot 1 (mine:bot)" in out
    out = showhand("play", "--db", db, cwd=tmp_path, stdin="fold\n").out
    assert "mine:bot is not loaded" in out
    assert "Bot 1 (easy)" in out


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--rules", '{"antee": 1}'], "unknown setting 'antee'"),
        (["--bots", "genius"], "no computer player 'genius'"),
        (["--bots", "easy,hard", "--opponents", 1], "there are seats for 1"),
        (["--name", "a\nb"], "--name: a name has printable characters only"),
    ],
)
def test_a_bad_option_is_refused_before_anything_is_stored(tmp_path, args, cause):
    assert cause in showhand("play", "--db", tmp_path / "new.db", *args).complaint
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("encoding", "prompt", "note"),
    [("gbk", "轮到你：过 / 加 1-5 / 弃", ""), ("ascii", "Your move: check", "cannot show zh-Hans")],
)
def test_a_console_that_is_not_utf8_gets_cards_that_it_can_show(db, encoding, prompt, note):
    run = showhand("play", "--db", db, *CALLER, LANG="zh_CN", PYTHONIOENCODING=encoding)
    assert run.status == 0
    assert prompt in run.out
    assert note in run.err
    assert re.search(r"\[ ?\w+[shcd]\]", run.out)
    assert "?" not in run.out.replace("[ ? ]", "")


def test_a_reader_that_goes_away_ends_the_game_quietly(db):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "play", "--db", db], env=environment(), **pipes) as process:
        process.stdout.close()
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_at_a_terminal_the_suits_have_colours_and_the_next_hand_waits_for_enter(db):
    with at_a_terminal("play", "--db", db, *QUICK, "--fast") as game:
        assert re.search(r"\x1b\[[\d;]+m ?\w+[♠♥♣♦]", game.prompt())
        assert "Press Enter" in game.ask("f")
        assert len(hands(db)) == 1
        assert "Hand 2. You have 998 chips." in game.ask("")
        game.process.send_signal(signal.SIGINT)
        game.send("\n")  # readline sleeps through a signal that comes just before it waits
        goodbye = game.read()
        assert game.process.wait() == 130
    assert "The hand is saved" in goodbye
    assert "Traceback" not in goodbye


@pytest.mark.parametrize("language", ["en", "zh-Hans"])
def test_help_fits_one_screen_and_no_color_is_honoured(db, language):
    with at_a_terminal("play", "--db", db, *CALLER, "--lang", language, NO_COLOR="1") as game:
        table, lesson = game.prompt(), game.ask("help")
        game.send("quit\n")
        game.read()
        assert game.process.wait() == 0
    assert "\x1b" not in table + lesson
    assert 10 < len(lesson.splitlines()) <= 24
    assert max(map(cell_len, lesson.splitlines())) <= 80


@pytest.mark.parametrize("junk", [b"\xff\xfe junk\n", b"\xfe\xff\n", b"raise\0 3\n", b"a\0b\n"])
def test_stray_bytes_on_the_first_line_are_answered_and_the_game_goes_on(db, junk):
    run = showhand("play", "--db", db, *QUICK, stdin=junk + b"fold\n")
    assert run.status == 0
    assert run.out.count("That is not a move.") == 1
    assert [hand.status for hand in hands(db)] == ["finished", "playing"]


def test_bytes_that_are_not_text_do_not_end_the_game(db):
    run = showhand("play", "--db", db, *QUICK, stdin=b"\xff\xfe\nfold\n\xe8")
    assert (run.status, run.err) == (0, "")
    assert [hand.status for hand in hands(db)] == ["finished", "playing"]


def test_opponents_can_be_listed_with_a_chinese_comma(db):
    assert showhand("play", "--db", db, "--bots", "caller，maniac，").status == 0
    assert {seat.bot for seat in hands(db)[0].seats} == {None, "caller", "maniac"}
