import os
import signal
import subprocess
from pathlib import Path

import pytest

from tests.cli.running import COMMAND, environment, showhand

CHECKOUT = Path(__file__).parents[2]
OWN_BOTS = """
import os, sys
from showhand import Move
print("loading")
def clumsy(view, rng):
    print("thinking")
    return Move("raise", 999)
def fatal(view, rng):
    os._exit(9)
def endless(view, rng):
    os.write(2, b"playing\\n")
    while True: pass
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "own.py").write_text(OWN_BOTS)
    return tmp_path


def test_a_seed_fixes_the_output_on_any_number_of_cores():
    def run(seed, jobs):
        options = ["--bots", "hard,random,easy", "--hands", 154, "--seed", seed, "--jobs", jobs]
        return showhand("simulate", *options, "--json", PYTHONHASHSEED=str(jobs))

    alone, shared, other = run(1, 1), run(1, 2), run(2, 1)
    assert alone == shared != other
    [report] = alone.json
    assert (report["hands"], alone.err) == (154, "")
    assert [result["bot"] for result in report["results"]] == ["hard", "random", "easy"]
    assert sum(result["mean"] for result in report["results"]) == pytest.approx(0, abs=1e-9)
    assert all(result["ci95"] > 0 for result in report["results"])


def test_the_rules_are_those_asked_for():
    options = ["--bots", "caller, caller", "--hands", 10, "--rules", "quick", "--json"]
    checks_a_hand = 8
    assert showhand("simulate", *options).json[0]["moves"] == 10 * checks_a_hand


@pytest.mark.parametrize(
    ("lang", "wins", "loses"), [("en", "wins", "loses"), ("zh-Hant", "贏", "輸")]
)
def test_the_table_says_who_wins(lang, wins, loses):
    run = showhand("simulate", "--bots", "hard,caller", "--hands", 100, "--lang", lang)
    winner, loser = (line.split() for line in run.out.splitlines() if "+/-" in line)
    assert (winner[0], winner[-1], loser[0], loser[-1]) == ("hard", wins, "caller", loses)
    assert float(winner[1]) == -float(loser[1]) > float(winner[3])


def test_the_example_bot_plays_without_a_fault_and_beats_a_caller():
    bots = "examples.my_bot:pairs,caller"
    run = showhand("simulate", "--bots", bots, "--hands", 1000, "--json", cwd=CHECKOUT)
    example = run.json[0]["results"][0]
    assert run.err == ""
    assert example["mean"] > example["ci95"]


def test_a_faulty_bot_is_reported_and_what_it_prints_stays_out_of_the_results(folder):
    options = ["--bots", "own:clumsy,caller", "--hands", 120, "--jobs", 2, "--json"]
    run = showhand("simulate", *options, cwd=folder)
    assert run.json[0]["hands"] == 120
    assert "thinking" in run.err
    assert "own:clumsy failed on" in run.err
    assert "bad_amount" in run.err


def test_a_worker_that_dies_is_one_line(folder):
    run = showhand("simulate", "--bots", "own:fatal,caller", "--jobs", 2, cwd=folder)
    assert run.status == 2
    assert run.err.splitlines()[-1].endswith("crashed or was killed")
    assert "Traceback" not in run.err


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
@pytest.mark.parametrize(
    ("send", "signal_name", "status"), [("killpg", "SIGINT", 130), ("kill", "SIGKILL", -9)]
)
def test_no_worker_outlives_the_command(folder, send, signal_name, status):
    command = [*COMMAND, "simulate", "--bots", "own:endless,caller", "--jobs=2", "--hands=99999"]
    with subprocess.Popen(
        command, cwd=folder, env=environment(), stderr=subprocess.PIPE, start_new_session=True
    ) as process:
        playing = (line for line in process.stderr if line == b"playing\n")
        assert next(playing) and next(playing)
        getattr(os, send)(process.pid, getattr(signal, signal_name))
        # The pipe ends only when every worker has let go of it.
        assert b"Traceback" not in process.stderr.read()
    assert process.returncode == status


@pytest.mark.parametrize(
    ("bots", "cause"),
    [("hard", "2 to 5 bots, not 1"), ("easy," * 6, "not 6"), ("hard,master", "'master'")],
)
def test_a_bad_table_is_refused_in_one_line(bots, cause):
    assert cause in showhand("simulate", "--bots", bots).complaint
