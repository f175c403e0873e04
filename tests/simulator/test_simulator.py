import pytest

from showhand import TryAgain
from showhand.store.db import heartbeats, ledger, receipts
from showhand.store.write import transaction as committer
from tests.simulator.world import FAULTS, simulate


@pytest.mark.parametrize("seed", range(3))
def test_the_engine_survives_every_kind_of_fault(seed):
    faults, _ = simulate(seed, 200)
    assert set(faults) == set(FAULTS)


def test_a_seed_fixes_the_whole_run():
    assert simulate(7, 60) == simulate(7, 60) != simulate(8, 60)


def test_a_double_payout_is_caught(monkeypatch):
    real = ledger.entries_for

    def generous(event, state):
        entries = real(event, state)
        payouts = [entry for entry in entries if ":settle:" in entry.id]
        return entries + [ledger.entry(f"{id}:again", *rest) for id, *rest, _ in payouts]

    monkeypatch.setattr(ledger, "entries_for", generous)
    with pytest.raises(AssertionError, match="chips are not conserved"):
        simulate(0, 500)


def test_an_answer_before_the_commit_is_caught(monkeypatch):
    answer, transact, early = committer._answer, committer.Committer._transact, []

    def eager_answer(*args):
        early.append(answer(*args))
        return early[-1]

    def eager_transact(self, jobs):
        early.clear()
        try:
            return transact(self, jobs)
        except TryAgain:
            if len(early) < len(jobs):
                raise
            self._forget()
            return committer.Commit(list(early))

    monkeypatch.setattr(committer, "_answer", eager_answer)
    monkeypatch.setattr(committer.Committer, "_transact", eager_transact)
    monkeypatch.setattr("tests.simulator.world.FAULTS", ["crash at commit", *["lost answer"] * 9])
    with pytest.raises(AssertionError, match="an acknowledged move was lost"):
        simulate(1, 500)


def test_forgotten_receipts_are_caught(monkeypatch):
    monkeypatch.setattr(receipts, "to_store", lambda *args: ("SELECT 1", ()))
    with pytest.raises(AssertionError, match=r"applied twice|another answer|not conserved"):
        simulate(0, 500)


def test_timing_a_player_out_for_our_outage_is_caught(monkeypatch):
    monkeypatch.setattr(heartbeats, "outage", lambda *args: None)
    with pytest.raises(AssertionError, match="for our outage"):
        simulate(0, 500)
