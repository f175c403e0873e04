import pytest

from showhand import Archive, DamagedHand, Engine, compact, rebuild
from tests.store.game import Game, raw

pytestmark = pytest.mark.anyio

DAY = 86_400


def count(database, table):
    with raw(database) as sql:
        return sql.exec_driver_sql(f"SELECT count(*) FROM showhand_{table}").scalar()


async def every_answer(game, hand, database):
    engine, player = game.engine, hand.seats[0].player
    await engine.close()
    await engine.start()  # with nothing cached
    with Archive(database) as archive:
        listed = list(archive.hands())
    return [
        await engine.view(hand.id, player, version=9),
        await engine.notices(hand.id, player),
        await engine.export(hand.id, player),
        (await engine.log(), await engine.settled(), await engine.suspects(game.club), listed),
    ]


async def test_a_hand_is_packed_a_day_after_its_end_and_no_reader_can_tell(game, clock, database):
    dealt = await game.deal("abc")
    clock.jump(1)  # so that the table's next hand is the younger, whatever its id
    hand = await game.finish(dealt.id)
    await game.engine.void((await game.engine.table(hand.venue.table)).id)
    before = await every_answer(game, hand, database)
    clock.jump(DAY - 1)
    await game.engine.tick()
    assert count(database, "packs") == 0
    clock.jump(3)
    await game.engine.tick()
    assert (count(database, "packs"), count(database, "events")) == (2, 0)
    assert (await game.engine.view(hand.id)).result == hand.result  # over what is cached
    assert await every_answer(game, hand, database) == before
    with raw(database) as sql:
        sql.exec_driver_sql("DELETE FROM showhand_hands")
    await game.engine.close()
    assert rebuild(database) == ()
    assert await every_answer(game, hand, database) == before


async def test_compact_packs_at_once_beside_a_server_and_leaves_a_hand_in_play(game, database):
    over, playing = await game.finish((await game.deal("ab")).id), await game.deal("cd")
    progress = []
    assert compact(database, lambda *counts: progress.append(counts)) == 1
    assert (progress, compact(database)) == ([(3, 3)], 0)
    assert await game.engine.view(over.id) == over
    assert (await game.finish(playing.id)).status == "finished"


async def a_database_of(hands, path, clock):
    async with Engine(path, clock=clock, tick_seconds=None) as engine:
        game = Game(engine, (await engine.club("club")).id)
        return [await game.finish((await game.deal([f"a{n}", f"b{n}"])).id) for n in range(hands)]


async def test_compact_gives_the_space_back(tmp_path, clock):
    await a_database_of(12, path := tmp_path / "games.db", clock)
    size = path.stat().st_size
    compact(path)
    assert path.stat().st_size < size - 12 * 4000


@pytest.mark.parametrize("damage", ["substr(data, 1, 99)", "'garbled'", "zeroblob(9)"])
async def test_a_damaged_pack_is_named_as_a_damaged_hand_and_stops_no_other(
    tmp_path, clock, damage
):
    spoilt, sound = await a_database_of(2, path := str(tmp_path / "games.db"), clock)
    compact(path)
    with raw(path) as sql:
        sql.exec_driver_sql(f"UPDATE showhand_packs SET data = {damage} WHERE id = '{spoilt.id}'")
    with Archive(path) as archive:
        assert archive.audit().problems == (f"hand {spoilt.id}: its packed events cannot be read",)
    async with Engine(path, clock=clock, tick_seconds=None) as engine:
        with pytest.raises(DamagedHand):
            await engine.view(spoilt.id)
        assert [one.view for one in await engine.log()] == [None, sound]


async def test_a_damaged_hand_is_never_packed(tmp_path, clock):
    await a_database_of(1, path := str(tmp_path / "games.db"), clock)
    with raw(path) as sql:
        sql.exec_driver_sql("DELETE FROM showhand_events WHERE version = 9")
    assert compact(path) == 0
