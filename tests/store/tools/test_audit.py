import asyncio

import pytest

from showhand import Archive, Engine, InvalidInput, UnusableDatabase, rebuild
from tests.store.game import Game, raw


@pytest.fixture
def played(database):
    """A finished hand, which is number 1, then a void one and one in play."""

    async def play():
        async with Engine(database, tick_seconds=None) as engine:
            game = Game(engine, (await engine.club("club")).id)
            first = await game.finish((await game.deal()).id)
            await engine.void((await game.ready((await engine.table(first.venue.table)).id)).id)
            await game.ready((await engine.table(first.venue.table)).id)
            await engine.check_in(first.seats[0].player)
            return first.id

    return asyncio.run(play())


def problems(database):
    with Archive(database) as archive:
        return "\n".join(archive.audit().problems)


TAMPERINGS = [
    ("UPDATE showhand_events SET data = replace(data, 'check', 'fold')", "not match its checksum"),
    ("UPDATE showhand_events SET format = 2 WHERE version = 2", "unknown format 2"),
    ("DELETE FROM showhand_events WHERE hand = 'HAND' AND version = 4", "HAND: event 4 is missing"),
    ("DELETE FROM showhand_events WHERE data LIKE '%%finished%%'", "HAND: event"),
    ("DELETE FROM showhand_events WHERE hand = 'HAND'", "HAND: its events are missing"),
    ("DELETE FROM showhand_hands WHERE id = 'HAND'", "events that belong to no hand"),
    ("UPDATE showhand_hands SET status = 'void' WHERE id = 'HAND'", "differ in status"),
    ("UPDATE showhand_hands SET due = NULL", "differ in due"),
    ("UPDATE showhand_ledger SET amount = amount + 1 WHERE id LIKE '%%stake:0'", "stake:0 differs"),
    ("UPDATE showhand_ledger SET at = 0 WHERE id LIKE 'start%%'", "not match its checksum"),
    ("DELETE FROM showhand_ledger WHERE id LIKE 'hand:HAND:settle%%'", "is missing"),
    ("DELETE FROM showhand_ledger WHERE id LIKE 'check-in%%'", "200 more chips than the ledger"),
    ("UPDATE showhand_players SET chips = chips - 1", "1 fewer chips than the ledger"),
    ("UPDATE showhand_players SET in_play = 0", "seat or escrow differs"),
    ("UPDATE showhand_players SET wins = 9", "totals differ"),
    ("DELETE FROM showhand_results", "history"),
]


@pytest.mark.parametrize("database", ["sqlite", "postgres"], indirect=True)
@pytest.mark.parametrize(("statement", "finding"), TAMPERINGS)
@pytest.mark.slow
def test_the_audit_names_what_was_changed_or_deleted(database, played, statement, finding):
    assert problems(database) == ""
    with raw(database) as connection:
        connection.exec_driver_sql(statement.replace("HAND", played))
    assert finding.replace("HAND", played) in problems(database)


def test_a_damaged_hand_is_refused_rather_than_misread(database, played):
    with raw(database) as connection:
        connection.exec_driver_sql("DELETE FROM showhand_events WHERE version = 9")
    with Archive(database) as archive, pytest.raises(UnusableDatabase, match="9 is missing"):
        archive.view(played)


@pytest.mark.slow
def test_histories_and_totals_are_rebuilt_from_the_events(database, played):
    with raw(database) as connection:
        connection.exec_driver_sql("UPDATE showhand_results SET net = 1")
        connection.exec_driver_sql("UPDATE showhand_players SET hands = 7, wins = 7, net = 7")
    rebuild(database)
    assert problems(database) == ""


def test_the_archive_lists_hands_oldest_first_and_reports_progress(database, played):
    progress = []
    with Archive(database) as archive:
        assert [hand.status for hand in archive.hands()] == ["finished", "void", "playing"]
        report = archive.audit(lambda *done: progress.append(done))
    assert (report.hands, progress) == (3, [(3, 3)])


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_readers_leave_the_files_as_they_found_them(database, played, tmp_path):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with Archive(database) as archive:
        archive.audit(), archive.export(played), list(archive.hands())
        for target in (database, tmp_path / "no folder" / "copy.db"):
            with pytest.raises(InvalidInput, match=r"already exists|No such file"):
                archive.backup(target)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
