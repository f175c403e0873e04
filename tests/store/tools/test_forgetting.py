"""Erasing a person leaves no trace of them, and spoils nothing of anybody else's."""

import subprocess
from pathlib import Path

import pytest
from sqlalchemy import select, update

from showhand import Move, NotFound, RequestReused, compact, verify
from showhand.store.db import packs, schema
from showhand.store.game import forgetting
from tests.store.game import Game, raw, refused
from tests.support.postgres import find_binaries

pytestmark = pytest.mark.anyio

KEY, NAME, OLD_NAME = "8675309142", '王"秀英', "Zebediah"
TRACES = [KEY, "秀英", OLD_NAME]


async def enrol(game, name=NAME):
    return (await game.engine.player(game.club, KEY, name)).id


async def sit_with_ann(game, player):
    (ann,) = await game.players(["ann"])
    opened = await game.engine.open_table(ann, "classic")
    await game.engine.sit(player, opened.table)
    return ann, opened.hand


async def play_with_ann(game, player):
    ann, hand = await sit_with_ann(game, player)
    await game.finish((await game.ready(hand)).id)
    for one in (player, ann):
        await game.engine.leave(one)
    return hand


def traces(database):
    """In all rows, with every pack opened."""
    with raw(database) as connection:
        rows = [list(connection.execute(select(one))) for one in schema.metadata.sorted_tables]
        packed = packs.rows_of(connection, connection.scalars(select(schema.packs.c.id)).all())
    events = [row[-1].decode() for rows in packed.values() for row in rows]
    everything = repr([[tuple(row) for row in table] for table in rows] + events)
    return [trace for trace in TRACES if trace in everything]


def stored_bytes(database):
    if "://" not in database:
        return b"".join(file.read_bytes() for file in Path(database).parent.glob("games.db*"))
    dump = [find_binaries() / "pg_dump", database]
    return subprocess.run(dump, capture_output=True, check=True).stdout


async def test_no_trace_of_a_forgotten_person_is_left(start, database):
    game = await start()
    engine = game.engine
    other = Game(engine, (await engine.club("other group")).id)
    never_played = (await engine.club("third group")).id
    player, twin = await enrol(game, OLD_NAME), await enrol(other)
    packed = await play_with_ann(game, player)
    compact(database)
    await enrol(game)
    hands = [packed, await play_with_ann(game, player), await play_with_ann(other, twin)]
    await engine.new_season(game.club, by=f"{NAME} ({KEY})")
    await engine.close_club(never_played, by=f"{OLD_NAME} ({KEY})")
    await engine.grant(player, 5, key=f"birthday of {OLD_NAME}")
    await engine.learn(player)
    await engine.play_daily(player)
    await engine.enter(player, (await engine.open_tournament(game.club)).id)
    await engine.add_token(player, token := "t" * 32)
    await engine.set_note("host#greeted", KEY, "true")
    await engine.set_note(f"host/{KEY}", game.club, "1")
    await engine.set_note(game.club, f"cut:{player}", NAME)
    await engine.ban(twin)
    (ann,) = await game.players(["ann"])
    await engine.retry(ann, hands[1], 0)
    before = await engine.stats(ann)
    assert await engine.find_token(token)
    assert traces(database) == TRACES

    assert await engine.forget(player, by="operator") == []

    assert traces(database) == []
    compact(database)
    stored = stored_bytes(database)
    assert b"ANN" in stored
    assert [trace for trace in TRACES if trace.encode() in stored] == []
    for hand in hands:
        assert sorted(seat.name for seat in (await engine.view(hand)).seats) == ["?", "ANN"]
        verify(await engine.export(hand))
    after = await engine.stats(ann)
    assert (after.hands, after.net, after.graph) == (before.hands, before.net, before.graph)
    assert await game.chips(player, twin) == [(0, 0), (0, 0)]
    assert await engine.find_token(token) is None
    assert (await engine.acts(game.club))[0].kind == "forget"
    afresh = await engine.get_player(await enrol(other))
    assert (afresh.id != twin, afresh.banned, afresh.chips) == (True, False, 1000)
    with pytest.raises(RequestReused):
        await engine.grant(await enrol(game), 5, key=f"birthday of {OLD_NAME}")


async def test_the_same_key_on_another_platform_is_somebody_else(game):
    elsewhere = Game(game.engine, (await game.engine.club("tg", frontend="telegram")).id)
    stranger = await enrol(elsewhere)
    await game.engine.set_note("telegram#greeted", KEY, "true")
    await game.engine.forget(await enrol(game))
    assert (await game.engine.find_player(elsewhere.club, KEY)).id == stranger
    assert await game.engine.note("telegram#greeted", KEY) == "true"
    with pytest.raises(NotFound):
        await game.engine.forget("nobody")


async def test_it_is_refused_while_they_are_in_a_hand_in_any_club(game):
    other = Game(game.engine, (await game.engine.club("other group")).id)
    player, twin = await enrol(game), await enrol(other)
    await game.ready((await sit_with_ann(game, player))[1])
    with refused("still_playing"):
        await game.engine.forget(twin)
    assert [one.key for one in await game.engine.same_person(twin)] == [KEY, KEY]


async def test_a_hand_at_which_they_queued_plays_on_at_every_server(start, database):
    game, second = await start(), await start()
    hand = await game.deal()
    await game.engine.sit(player := await enrol(game), hand.venue.table, queue=True)
    for server in (game, second):
        assert NAME in repr([one.name for one in (await server.engine.view(hand.id)).queue])

    await second.engine.forget(player)

    await game.engine.tick()
    for server in (game, second):
        assert "秀英" not in repr(await server.engine.notices(hand.id))
    await second.engine.move(hand.to_act[0], hand.id, Move("fold"))
    assert (await game.engine.view(hand.id)).over
    assert traces(database) == []


async def test_one_that_is_cut_short_is_finished_by_a_repeat(game, database, monkeypatch):
    other = Game(game.engine, (await game.engine.club("other group")).id)
    player, twin = await enrol(game), await enrol(other)
    await play_with_ann(other, twin)
    with monkeypatch.context() as patch:
        patch.setattr(forgetting, "_rewrite", lambda *args, **options: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await game.engine.forget(player, by="operator")
    assert (await game.engine.get_player(player)).name == NAME
    for _ in range(2):
        await game.engine.forget(player, by="operator")
        assert traces(database) == []
    assert [act.kind for act in await game.engine.acts(game.club)] == ["forget"]


async def test_a_damaged_hand_is_reported_and_left(game, database):
    player = await enrol(game)
    damaged, sound = await play_with_ann(game, player), await play_with_ann(game, player)
    events = schema.events.c
    spoil = update(schema.events).where(events.hand == damaged, events.version == 2)
    with raw(database) as connection:
        connection.execute(spoil.values(checksum=events.checksum + 1))
    assert await game.engine.forget(player) == [damaged]
    assert "?" in [seat.name for seat in (await game.engine.view(sound)).seats]
    with raw(database) as connection:
        connection.execute(spoil.values(checksum=events.checksum - 1))
    assert NAME in [seat.name for seat in (await game.engine.view(damaged)).seats]
