import json
from itertools import accumulate

import anyio
import pytest

from showhand import Engine
from showhand.adapters.cli.graph import draw_graph
from tests.cli.running import run_here


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    """Three hands folded in the terminal, and two clubs that each have an Ann."""
    db = tmp_path_factory.mktemp("stats") / "games.db"
    run_here("play", "--db", db, "--opponents", 1, "--bots", "caller", stdin="fold\n" * 3)

    async def add_players():
        async with Engine(db, tick_seconds=None) as engine:
            for key, account in (("one", "10001"), ("two", "10002")):
                await engine.player((await engine.club(key)).id, account, "Ann")

    anyio.run(add_players)
    return db


def test_the_record_is_that_of_the_hands_in_the_history(db):
    stats = json.loads(run_here("stats", "--db", db, "--json").stdout)
    hands = map(json.loads, run_here("history", "--db", db, "--json").stdout.splitlines())
    nets = [
        hand["net"][[seat["id"] for seat in hand["players"]].index(stats["player"])]
        for hand in hands
        if hand["net"]
    ]
    assert (stats["hands"], stats["folds"], stats["net"]) == (3, 3, -6)
    assert stats["graph"] == list(accumulate(nets))


@pytest.mark.parametrize(
    ("language", "line"),
    [("en", "Losses in a row 3"), ("zh-Hans", "连败 3"), ("zh-Hant", "棄牌 3 局中 3 局（100%）")],
)
def test_the_record_is_told_in_each_language_with_a_graph(db, language, line):
    lines = run_here("stats", "--db", db, "--lang", language).stdout.splitlines()
    assert line.split() in [one.split() for one in lines]
    assert lines[-1] == "-6 │      ███"


def test_another_player_is_found_by_name_or_account_unless_that_is_ambiguous(db):
    assert "no finished hand" in run_here("stats", "10001", "--db", db).stdout
    several = run_here("stats", "ann", "--db", db).stderr
    assert "(one)" in several and "(two)" in several
    assert "no player has the name" in run_here("stats", "Bob", "--db", db).stderr


def test_gains_rise_from_the_zero_line_and_losses_hang_from_it():
    assert draw_graph([20, 0, -5, -70], width=9).plain.splitlines() == [
        "+20 │█",
        "    │█",
        "  0 ┼────",
        "    │  ██",
        *["    │   █"] * 5,
        "-70 │   █",
    ]


@pytest.mark.parametrize("nets", [[0], [1, -(10**15)], [10**15, -1], range(200), range(0, -73, -1)])
def test_any_graph_fits_its_width_and_names_its_extremes(nets):
    graph = draw_graph(nets, width=40).plain
    assert max(map(len, graph.splitlines())) <= 40
    assert all(f"{net:+}" in graph for net in (max(nets), min(nets)) if net)
