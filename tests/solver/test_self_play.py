import numpy as np
import pytest
from click.testing import CliRunner
from msgspec import msgpack
from pytest import approx

from showhand.core.bots.expert.learnt.judgement import Judgement
from showhand.core.bots.expert.learnt.networks import Networks, run, stored_networks
from showhand.core.bots.expert.learnt.numbering import numbered
from showhand.core.bots.expert.learnt.situation import FIGURE_COUNT
from showhand.core.bots.expert.replay import after, mover_view
from showhand.solver.__main__ import main
from showhand.solver.self_play.hands import play
from showhand.solver.self_play.network import Trainee
from showhand.solver.self_play.players import LEARNER, Players, blank_notes
from showhand.solver.self_play.training import compiled_order
from tests.bots.spots import CLASSIC, QUICK, dealt


@pytest.mark.slow
@pytest.mark.timeout(400)
def test_training_is_seeded_and_plays_the_game_that_the_table_does(tmp_path):
    """Compiling takes most of a minute, so all that needs it is in this one test."""

    def trained(name):
        arguments = ["self-play", "--hands", "1000", "--seed", "3", "--out", tmp_path / name]
        done = CliRunner().invoke(main, arguments)
        assert done.exit_code == 0, done.output
        return (tmp_path / name).read_bytes()

    def shape(networks):
        every = networks.policies + networks.critics
        return [np.shape(layer.weights) for network in every for layer in network]

    stored = trained("one")
    assert stored == trained("two")
    assert shape(msgpack.decode(stored, type=Networks)) == shape(stored_networks())

    rng, order = np.random.default_rng(0), compiled_order()
    policy = Trainee((8, 8), rng).current()
    policy[-1][:, 1] = 2  # it mostly checks and calls, so that hands reach the last rounds
    ends = {play_both_ways(policy, order, rng) for _ in range(300)}
    assert ends >= {1, 2, 3, 4, 5, 6}


def play_both_ways(policy, order, rng):
    """One hand in compiled code, and again through `decide`. Gives the round in which it ends."""
    seats, classic, deck = rng.integers(2, 6), rng.random() < 0.5, rng.permutation(28)
    cap, notes = int(rng.choice([100, rng.integers(3, 100)])), blank_notes(200)
    players = Players(np.full(seats, LEARNER), np.full(seats, -1), 0.0, policy, rng)
    play(classic, cap, deck, players, order, notes)

    state = dealt(CLASSIC if classic else QUICK, [numbered()[card] for card in deck], [cap] * seats)
    won = np.full(seats, -float(CLASSIC.ante))
    for row in range(notes.size[0]):
        seen, card = Judgement(mover_view(state)), state.card
        assert notes.figures[row] == approx(seen.figures, abs=1e-5)
        assert notes.offered[row].nonzero()[0].tolist() == seen.choices
        won[state.waiting[0]] += notes.rewards[row]
        state = after(state, seen.move(notes.chosen[row]))
    assert state.over
    if card == state.card:  # or else the last cards were dealt many times
        contenders = [action.seat for action in state.actions]
        assert won[contenders] == approx(np.array(state.result.net)[contenders], abs=1e-3)
    return state.round


def test_a_network_learns_and_gives_the_same_answers_in_plain_python():
    rng = np.random.default_rng(0)
    trainee, figures = Trainee((16, 8), rng), rng.random((200, FIGURE_COUNT), np.float32)
    wanted = np.abs(figures[:, :8] - 0.5)
    for _ in range(1500):
        flow = trainee.run(2, figures)
        trainee.learn(2, flow, wanted - flow[-1], rate=0.003)
    stored = trainee.stored()[2]
    answers = [run(stored, row.tolist()) for row in figures]
    assert np.abs(answers - wanted).mean() < 0.75 * np.abs(wanted - wanted.mean()).mean()
