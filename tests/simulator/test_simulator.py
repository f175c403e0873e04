import pytest

from showhand import TryAgain
from showhand.core import reactions
from showhand.core.tournament.commands import EndHand
from showhand.store.db import event_log, heartbeats, ledger, packs, receipts
from showhand.store.game import followers
from showhand.store.projections import log
from showhand.store.write import transaction as committer
from tests.simulator.world import FAULTS, simulate


def mostly(monkeypatch, fault):
    monkeypatch.setattr("tests.simulator.world.FAULTS", [fault, *["lost answer"] * 9])


def test_the_engine_survives_every_kind_of_fault(database):
    faults, _, _ = simulate(0, 250, database)
    assert set(faults) == set(FAULTS)


def test_tournaments_are_played_out_under_the_faults():
    assert simulate(7, 250)[2].keys() >= {"won", "paid", "paused", "outage"}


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
            return committer.Commit(answers=list(early))

    monkeypatch.setattr(committer, "_answer", eager_answer)
    monkeypatch.setattr(committer.Committer, "_transact", eager_transact)
    mostly(monkeypatch, "crash at commit")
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


def test_playing_on_from_a_cache_that_is_ahead_of_the_database_is_caught(monkeypatch):
    real = event_log.EventLog.read

    def trusting(self, connection, ids, known=None, **options):
        found = real(self, connection, ids, known, **options)
        ahead = {id: known(id) for id in found if known and known(id)}
        return found | {
            id: one for id, one in ahead.items() if len(one.events) > len(found[id].events)
        }

    monkeypatch.setattr(event_log.EventLog, "read", trusting)
    mostly(monkeypatch, "lost commits")
    with pytest.raises(AssertionError, match="a lost commit is still shown"):
        simulate(0, 500)


def test_a_deadline_left_in_the_future_by_a_clock_set_back_is_caught(monkeypatch):
    monkeypatch.setattr(heartbeats, "in_the_future", lambda *args: False)
    mostly(monkeypatch, "clock set back")
    with pytest.raises(AssertionError, match="is stuck"):
        simulate(1, 500)


def test_playing_over_a_missing_last_event_is_caught(monkeypatch):
    monkeypatch.setattr(event_log, "_check_head", lambda *args: None)
    mostly(monkeypatch, "damaged row")
    with pytest.raises(AssertionError, match="played over"):
        simulate(0, 500)


def test_a_result_that_never_reaches_its_tournament_is_caught(monkeypatch):
    real = reactions.ToTournament

    def forgetful(id, command):
        return real(id, EndHand(command.table, {}) if isinstance(command, EndHand) else command)

    monkeypatch.setattr(reactions, "ToTournament", forgetful)
    with pytest.raises(AssertionError, match="took in a wrong result"):
        simulate(1, 500)


def test_a_prize_paid_twice_is_caught(monkeypatch):
    real = ledger.prizes_for

    def generous(id, event):
        return real(id, event) + real(f"{id}:again", event)

    monkeypatch.setattr(ledger, "prizes_for", generous)
    with pytest.raises(AssertionError, match="chips are not conserved"):
        simulate(7, 500)


def test_a_followers_effects_without_its_place_are_caught(monkeypatch):
    real = followers._put

    def in_memory_only(batch, name, cursor):
        if name == "payer":
            batch.places[name] = cursor
        else:
            real(batch, name, cursor)

    monkeypatch.setattr(followers, "_put", in_memory_only)
    with pytest.raises(AssertionError, match="handled one twice"):
        simulate(0, 500)


def test_an_ending_that_is_left_out_of_the_log_is_caught(monkeypatch):
    monkeypatch.setattr(log, "takes", lambda state: state.status == "finished")
    with pytest.raises(AssertionError, match="the log is not whole"):
        simulate(0, 30)


def test_a_pack_that_changes_a_byte_is_caught(monkeypatch):
    real = packs.pack
    monkeypatch.setattr(packs, "pack", lambda texts: real([*texts[:-1], texts[-1] + b" "]))
    with pytest.raises(AssertionError, match="packing changed the events"):
        simulate(0, 500)
