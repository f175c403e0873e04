import numpy as np
import pytest
from click.testing import CliRunner
from msgspec import msgpack
from pytest import approx

from showhand.core.bots.expert.keys import RANK_COUNT, pair
from showhand.core.bots.expert.spots import NOBODY, ROUND_3, Spot
from showhand.core.bots.expert.strategy import Strategy, stored_strategy
from showhand.solver.__main__ import main
from showhand.solver.heads_up import buckets, training
from showhand.solver.heads_up.packing import pack_node
from showhand.solver.heads_up.solver import (
    BET,
    FOLDED,
    SHOWDOWN,
    SWAP,
    Deals,
    Solver,
    Vertex,
)


def decision(kind, role, *children):
    return Vertex(kind, 0, role, children=tuple((child, child) for child in children))


def deals(mass, wins, buckets, shown=0):
    """Deals of a game with one stage, in which seat 0 leads."""
    count = len(mass)
    return Deals(
        np.zeros((count, 1), np.uint32),
        np.array(np.broadcast_to(buckets, (count, 1, 2, RANK_COUNT)), np.uint32, order="C"),
        np.array(np.broadcast_to(shown, (count, 1, 2)), np.uint32, order="C"),
        np.array(mass, np.float32)[:, None].copy(),
        np.array(wins, np.float32),
    )


def chances(solver, vertex, bucket):
    played = solver.played(vertex)[bucket]
    return played / played.sum()


def test_the_solver_finds_the_equilibrium_of_kuhn_poker():
    graph = [
        decision(BET, 0, 1, 3),  # check or bet
        decision(BET, 1, 4, 2),
        decision(BET, 0, 6, 5),  # fold or call
        decision(BET, 1, 7, 5),
        Vertex(SHOWDOWN, 0, 0, 1),
        Vertex(SHOWDOWN, 0, 0, 2),
        Vertex(FOLDED, 0, 0, 1),
        Vertex(FOLDED, 0, 1, 1),
    ]
    one, other = np.indices((RANK_COUNT, RANK_COUNT))
    mass = ((one < 3) & (other < 3) & (one != other)) / 6
    batch = deals([mass] * 200, [mass * np.sign(one - other)] * 200, np.arange(RANK_COUNT))
    solver = Solver(graph, [[RANK_COUNT, RANK_COUNT]])
    for _ in range(300):
        solver.learn(batch)

    _, values = solver.evaluate(batch, [0])
    assert values[0, 0].sum() == approx(-1 / 18, abs=0.002)
    jack_bluffs, queen_calls = chances(solver, 1, 0)[1], chances(solver, 3, 1)[1]
    assert [jack_bluffs, queen_calls] == approx([1 / 3, 1 / 3], abs=0.02)


def test_the_solver_learns_to_hide_the_higher_card_where_the_hidden_one_decides():
    ranks = np.arange(RANK_COUNT)
    mass = np.ones((RANK_COUNT,) * 3)
    buckets = [[[[pair(shown, hidden) for hidden in ranks]] * 2] for shown in ranks]
    batch = deals(mass, mass * np.sign(ranks[:, None] - ranks), buckets, ranks[:, None, None])
    solver = Solver([decision(SWAP, 0, 1, 1), Vertex(SHOWDOWN, 0, 0, 1)], [[28, 28]])
    for _ in range(200):
        solver.learn(batch)
    shows_lower = [chances(solver, 0, pair(high, low))[0] for high in ranks for low in range(high)]
    assert min(shows_lower) > 0.95


def test_packing_keeps_a_small_chance_and_drops_noise():
    played = np.array([[0, 96, 4], [1, 0, 999], [0, 0, 0], [5, 5, 0]], np.float32)
    node = pack_node(Spot(0, False, 0, NOBODY, 2, 2, 2), (2, 4, 7), played, steps=10)
    wanted = [[0, 0.96, 0.04], [0, 0, 1], [1, 0, 0], [0.5, 0.5, 0]]
    assert [node.chances(bucket) for bucket in range(4)] == [approx(w, abs=0.01) for w in wanted]


def test_the_command_is_seeded_and_writes_a_strategy_that_fits_the_stored_one(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(buckets, "_BOARD_CLUSTERS", 8)
    monkeypatch.setattr(buckets, "_SAMPLES", 2000)
    monkeypatch.setattr(training, "PLANS", training.PLANS[::3])

    def trained(name):
        done = CliRunner().invoke(
            main, ["heads-up", "--deals", "1000", "--seed", "3", "--out", tmp_path / name]
        )
        assert done.exit_code == 0, done.output
        assert f"bytes to {tmp_path / name}" in done.output
        return (tmp_path / name).read_bytes()

    stored = trained("one")
    assert stored == trained("two")

    def shape(chart):
        return [(node.spot, node.choices) for node in chart.nodes], sorted(chart.payoffs)

    new, old = msgpack.decode(stored, type=Strategy), stored_strategy()
    assert [shape(chart) for chart in new.charts] == [shape(chart) for chart in old.charts[::3]]
    assert [[new.bucket(stage, 0, key) for key in range(343)] for stage in range(ROUND_3)] == [
        [old.bucket(stage, 0, key) for key in range(343)] for stage in range(ROUND_3)
    ]


@pytest.mark.parametrize("arguments", [["--deals", "0"], ["--out", "no/such/folder/x"]])
def test_bad_arguments_are_refused_before_any_training(arguments):
    done = CliRunner().invoke(main, ["heads-up", *arguments])
    assert done.exit_code == 2
    assert arguments[0] in done.stderr
