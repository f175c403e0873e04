"""Harm stays where it starts, and the index can always be made again."""

import asyncio
import shutil
from contextlib import suppress

import pytest

from showhand import (
    Archive,
    DamagedHand,
    Engine,
    Move,
    NotFound,
    Request,
    ShowhandError,
    compact,
    rebuild,
)
from showhand.store.db.schema import metadata
from tests.store.game import Game, raw, refused
from tests.support.clock import Clock

pytestmark = pytest.mark.anyio


def boot(database):
    return Engine(database, clock=Clock(), tick_seconds=None)


def run(database, *statements):
    with raw(database) as connection:
        for statement in statements:
            connection.exec_driver_sql(statement)


def problems(database):
    with Archive(database) as archive:
        return "\n".join(archive.audit().problems)


async def a_busy_club(engine):
    """Something in every table. Gives the game, a finished hand, and one that is being played."""
    game = Game(engine, (await engine.club("club")).id)
    finished = await game.finish((await game.deal("ab", place="")).id)
    await engine.new_season(game.club, by="Ann")
    playing = await game.ready((await engine.table(finished.venue.table)).id)
    a, c, d, e = await game.players("acde")
    await engine.check_in(a, request=Request("1"))
    await engine.sit(e, playing.venue.table, queue=True)
    (
        await engine.sign_in(a),
        await engine.confirm_login(a, "wrong"),
        await engine.set_note("bot", "a", "1"),
    )
    await engine.play_daily(e)
    tournament = await engine.open_tournament(game.club, prizes=[5])
    await engine.enter(c, tournament.id), await engine.enter(d, tournament.id)
    await engine.start_tournament(tournament.id), await engine.settled()
    return game, finished, playing


async def every_answer(game):
    engine, club, players = game.engine, game.club, await game.players("abcde")
    return [
        [
            (await engine.get_player(id), await engine.history(id), await engine.stats(id))
            for id in players
        ],
        [await engine.board(club, period) for period in ("day", "week", "season", "all")],
        (await engine.settled(), await engine.leaderboard(club), await engine.seasons(club)),
        (await engine.unfinished(club), await engine.tables(club), await engine.numbered(club, 1)),
        (await engine.tournaments(club), await engine.get_club(club)),
    ]


SPOILERS = (
    "UPDATE showhand_players SET chips = 7, in_play = 7, hand = 'x', queued = true,"
    " last_hand = 'y', hands = 7, wins = 7, net = 7, tournament = 'z'",
    "UPDATE showhand_clubs SET hands = 0, season = 9",
    "UPDATE showhand_tournaments SET number = 5, due = NULL",
    *(f"DELETE FROM showhand_{table}" for table in ("results", "totals", "rivals")),
)


@pytest.mark.parametrize(
    "hands",
    [
        "UPDATE showhand_hands SET status = 'void', due = NULL, place = NULL, table_id = 'x',"
        " number = 100 - number",
        "DELETE FROM showhand_hands",
    ],
    ids=["spoilt", "missing"],
)
async def test_with_the_whole_index_spoilt_in_mid_hand_rebuild_gives_every_answer_back(
    database, hands
):
    async with boot(database) as engine:
        game, _, playing = await a_busy_club(engine)
        before = await every_answer(game)
        run(database, *SPOILERS, hands)
        assert rebuild(database) == ()
        assert await every_answer(game) == before
        assert (await game.finish(playing.id)).status == "finished"
    assert problems(database) == ""


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ("UPDATE showhand_events SET data = 'x' WHERE version = 3 AND", "event 3 does not match"),
        ("DELETE FROM showhand_events WHERE version = VERSION AND", "event VERSION is missing"),
    ],
    ids=["garbled", "last event missing"],
)
async def test_a_damaged_hand_is_refused_by_name_until_an_admin_voids_it(
    database, caplog, damage, cause
):
    async with boot(database) as engine:
        game, finished, hand = await a_busy_club(engine)
        a, b, e = await game.players("abe")
        wallets = [sum(one) for one in await game.chips(a, b, e)]
    damage, cause = (text.replace("VERSION", str(hand.version)) for text in (damage, cause))
    run(database, f"{damage} hand = '{hand.id}'")
    assert cause in rebuild(database)[0]

    async with engine:
        for call in (
            engine.move(*hand.to_act, hand.id, Move("check")),
            engine.leave(a),
            engine.view(hand.id),
        ):
            with pytest.raises(DamagedHand, match=cause):
                await call
        assert [one.hand for one in await engine.settled()] == [finished.id]
        await engine.void(hand.id)
        with refused("hand_over"):
            await engine.void(hand.id)
        assert await game.chips(a, b, e) == [(chips, 0) for chips in wallets]
        with pytest.raises(NotFound):
            await engine.table(hand.venue.table)
        await game.finish((await game.deal("abe", place="")).id)
        before = await every_answer(game)
        rebuild(database)
        assert await every_answer(game) == before
    assert caplog.text.count(cause) == 1
    assert problems(database) == f"hand {hand.id}: it was damaged, and an admin has called it off"


async def test_a_damaged_finished_hand_still_counts_as_the_ledger_has_it(database):
    async with boot(database) as engine:
        game, finished, _ = await a_busy_club(engine)
        settled, board = await engine.settled(), await engine.board(game.club, "all")
    run(database, f"DELETE FROM showhand_events WHERE hand = '{finished.id}' AND version = 5")
    rebuild(database)
    async with engine:
        assert (await engine.settled(), await engine.board(game.club, "all")) == (settled, board)
    with Archive(database) as archive:
        assert finished.id not in [hand.id for hand in archive.hands()]


async def test_rebuild_leaves_the_wallets_alone_if_the_ledger_is_damaged(database):
    async with boot(database) as engine:
        game, _, _ = await a_busy_club(engine)
        before = await every_answer(game)
        run(database, "UPDATE showhand_ledger SET amount = 1 WHERE id LIKE 'check-in%%'")
        assert "wallets were left" in rebuild(database)[-1]
        assert await every_answer(game) == before


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    async def make():
        async with boot(path) as engine:
            game, _, playing = await a_busy_club(engine)
            await engine.honours(playing.seats[0].player)  # so that a follower has run
            compact(path)
            return path, game.club, playing, await game.players("abcde")

    path = str(tmp_path_factory.mktemp("sound") / "games.db")
    return asyncio.run(make())


# Nothing follows from these tables, so the audit has nothing to hold them to.
NOT_AUDITED = {"acts", "followers", "heartbeats", "notes", "receipts", "tokens", "tries"}


def harm(table, how):
    """SQLite takes any value anywhere. One row's text, or all of it, is garbled, or it goes."""
    key = ", ".join(f'"{column.name}"' for column in table.primary_key)
    row = f"({key}) IN (SELECT {key} FROM {table.name} ORDER BY {key} LIMIT 1)"
    if how == "delete":
        return f"DELETE FROM {table.name} WHERE {row}"
    columns = [
        c
        for c in table.columns
        if not c.primary_key and (how == "all" or c.type.python_type is str)
    ]
    changes = ", ".join(f"\"{column.name}\" = 'garbled'" for column in columns)
    return f"UPDATE {table.name} SET {changes} WHERE {row}" if changes else None


@pytest.mark.parametrize("how", ["text", "all", "delete"])
@pytest.mark.parametrize("table", metadata.tables.values(), ids=str)
@pytest.mark.slow
async def test_no_damaged_row_ends_in_a_traceback_and_the_audit_names_it(
    sound, tmp_path, caplog, table, how
):
    original, club, hand, players = sound
    database = str(shutil.copyfile(original, tmp_path / "games.db"))
    run(database, harm(table, how) or harm(table, "all"))
    assert problems(database) or table.name.removeprefix("showhand_") in NOT_AUDITED

    async with boot(database) as engine:
        game = Game(engine, club)
        calls = [engine.tick(), engine.settled(), engine.suspects(club), every_answer(game)]
        calls += [engine.check_in(players[0], request=Request("1")), engine.acts(club)]
        calls += [
            engine.tokens(players[0]),
            engine.confirm_login(players[0], "1"),
            engine.notes("bot"),
        ]
        calls += [game.finish(hand.id), engine.new_season(club, by="Ann"), engine.tick()]
        calls += [*map(engine.leave, players), engine.close_club(club)]
        for call in calls:
            with suppress(ShowhandError):
                await call
    with suppress(ShowhandError):
        rebuild(database)
    with Archive(database) as archive:
        archive.audit(), list(archive.hands())
    assert "Traceback" not in caplog.text
