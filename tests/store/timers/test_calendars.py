import pytest

from showhand.store.db.event_log import EventLog
from showhand.store.read.reader import Reader

pytestmark = pytest.mark.anyio


async def fold_a_hand(game, table):
    hand = await game.ready((await game.engine.table(table)).id)
    await game.play(hand.id, "fold")


async def test_play_goes_on_while_a_week_is_counted_again_and_none_of_it_is_missed(
    game, monkeypatch
):
    table = (await game.gather()).venue.table
    for _ in range(12):
        await fold_a_hand(game, table)
    slowly, steps = Reader.slowly, []

    async def with_a_hand_after_the_first_and_last_steps(reader, step):
        steps.append(await slowly(reader, step))
        if len(steps) == 1 or not steps[-1]:
            await fold_a_hand(game, table)
        return steps[-1]

    monkeypatch.setattr(Reader, "slowly", with_a_hand_after_the_first_and_last_steps)
    await game.engine.configure(game.club, {"utc_offset": -11})
    for period in ("day", "week"):
        board = await game.engine.board(game.club, period)
        assert [one.hands for one in board.standings] == [14, 14]
    assert len(steps) > 2


async def test_a_report_of_suspects_is_made_again_only_after_another_hand(game, monkeypatch):
    table = (await game.gather()).venue.table
    await fold_a_hand(game, table)
    await game.engine.suspects(game.club)
    load, loaded = EventLog.load, []
    monkeypatch.setattr(EventLog, "load", lambda *args: loaded.append(args[2]) or load(*args))

    await game.engine.suspects(game.club)
    assert loaded == []
    await fold_a_hand(game, table)
    loaded.clear()
    await game.engine.suspects(game.club)
    assert [len(ids) for ids in loaded] == [2]
