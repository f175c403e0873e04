"""Writes a new release's folder, once: `python -m tests.releases.write_files CONFIGURATION`."""

import asyncio
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec

import showhand
from showhand import OPERATOR, Archive, FollowerStopped, Move, Request, copy
from showhand.adapters.serving.config import load_config
from showhand.store.db import schema
from tests.chat.group import embedded
from tests.store.commands.test_daily import DAY
from tests.store.commands.test_daily import play as play_the_deal
from tests.store.game import Game
from tests.support.postgres import Postgres, find_binaries


async def club_facts(engine, club):
    return {
        "tournaments": await engine.tournaments(club),
        "seasons": await engine.seasons(club),
        "board": await engine.board(club, "all"),
        "acts": await engine.acts(club),
        "stats": [await engine.stats(one.id) for one in await engine.leaderboard(club)],
    }


async def log_facts(engine, club, player):
    return {
        "log": await engine.log(),
        "followers": await engine.followers(),
        "yesterday": await engine.last_daily(club),
        "today": await engine.daily(club, player),
        "honours": await engine.honours(player),
    }


async def play_a_day_earlier(engine, clock):
    """A day's deal that has ended, a person who is forgotten, and hands old enough to be packed."""
    game = Game(engine, (await engine.club("earlier")).id)
    *members, forgotten = await game.players(["Keen", "Eager", "Zelda"])
    await game.finish((await game.deal(["Keen", "Zelda"])).id)
    await engine.leave(members[0]), await engine.leave(forgotten)
    await play_the_deal(game, members[0], "fold"), await play_the_deal(game, members[1])
    await play_the_deal(game, forgotten, "fold")
    keen = next(
        one.player for one in (await engine.daily(game.club)).standings if one.player != forgotten
    )
    await engine.forget(forgotten, by="admin")
    clock.jump(2 * DAY)
    await engine.tick()
    await play_the_deal(game, keen, hands=1)
    await engine.play_daily(keen)

    def count_one(game, entry):
        if game.note("counter", "seen"):
            raise ValueError("it stops at the second entry")
        game.set_note("counter", "seen", entry.id)

    with suppress(FollowerStopped):
        await engine.follow("counter", count_one)
    return {"earlier": {"club": game.club, "player": keen, "forgotten": forgotten}}


async def play_on_the_site(engine, clock):
    """A season, a finished tournament and one being played, with every kind of their events."""
    game = Game(engine, (await engine.club("web", frontend="web")).id)
    await engine.attend("web")
    a, _, c, d, e = await game.players("abcde")
    first = await game.finish((await game.deal("ab")).id)
    await engine.new_season(game.club, by="admin")
    elsewhere = await game.ready((await engine.table(first.venue.table)).id)

    daily = await engine.open_tournament(game.club, starts_at=clock.now + 1801, repeat="daily")
    await clock.run(1, engine)
    await engine.enter(c, daily.id), await engine.enter(e, daily.id)
    await engine.start_tournament(daily.id)
    await engine.leave(c), await engine.leave(e)
    clock.jump(4)
    await engine.come_back(c)
    await engine.cancel_tournament(daily.id, by="admin")
    id = (await engine.open_tournament(game.club, prizes=[300, 100], chips=20, level_seconds=30)).id
    for player in (a, c, d, e):
        await engine.enter(player, id)
    await engine.withdraw(e)
    await engine.start_tournament(id)
    await game.finish(elsewhere.id)
    await engine.leave(c), await engine.come_back(c), await engine.withdraw(d)
    while (await engine.tournament(id)).status == "playing":
        await clock.run(3, engine)
    await engine.ban(d, by="admin")

    id = (await engine.open_tournament(game.club, room="quick", prizes=[50])).id
    await engine.enter(c, id), await engine.enter(e, id), await engine.start_tournament(id)
    hand = await game.ready((await engine.get_player(c)).hand)
    moved = await engine.move(*hand.to_act, hand.id, Move("check"), request=Request("last"))
    me = await engine.get_player(a)
    return first.id, {
        "token": await engine.sign_in(a),
        "me": [me.name, me.chips + me.in_play],
        "last_move": [*hand.to_act, hand.id, "check", "last", moved.version],
    }


async def play_in_a_group(group):
    """In mid-hand, with a move given early and a browser signed in."""
    engine = group.engine
    await group.deal("Bob", "Cat")
    hand = await group.view()
    early = next(seat.player for seat in hand.seats if seat.player not in hand.to_act)
    await engine.move(early, hand.id, Move("fold"), early=True)
    last = next(one.player for one in hand.seats if one.player not in (*hand.to_act, early))
    await engine.give_order(last, hand.id, "call_down")
    login = await engine.request_login(hand.venue.club)
    await engine.confirm_login(early, login.code), await engine.play_via(early, "web")
    return {"browser": {"token": login.token, "player": early, "hand": hand.id}}


async def play(database):
    async with embedded(database) as group:
        engine = group.engine
        earlier = await play_a_day_earlier(engine, group.clock)
        exported, facts = await play_on_the_site(engine, group.clock)
        facts |= earlier | await play_in_a_group(group)
        facts |= await log_facts(engine, facts["earlier"]["club"], facts["earlier"]["player"])
        site = (await engine.find_club("web")).id
        facts |= {
            "clubs": {site: await club_facts(engine, site)},
            "settled": await engine.settled(),
        }
        return await engine.export(exported), facts | {"time": group.clock.now}


def dump_as_postgres(database, target):
    """The same rows, so that one set of facts serves both."""
    with Postgres() as server:
        copy(database, url := server.new_database())
        options = "--no-owner", "--no-privileges", "--inserts", "-f", target
        subprocess.run([find_binaries() / "pg_dump", *options, url], check=True)


def main(configuration):
    folder = Path(__file__).with_name(showhand.__version__)
    folder.mkdir()
    shutil.copyfile(configuration, folder / "showhand.toml")
    with tempfile.TemporaryDirectory() as scratch:
        record, facts = asyncio.run(play(database := f"{scratch}/games.db"))
        with Archive(database) as archive:
            assert archive.audit().problems == ()
            facts["hands"] = [
                {
                    "view": archive.view(one.id, OPERATOR),
                    "notices": archive.notices(one.id, OPERATOR),
                }
                for one in archive.hands()
            ]
            archive.backup(folder / "games.db")
        dump_as_postgres(database, folder / "games.sql")
    facts |= {"revision": schema.REVISION, "settings": load_config(configuration).settings}
    (folder / "facts.json").write_bytes(msgspec.json.encode(facts) + b"\n")
    (folder / "hand.json").write_bytes(msgspec.json.format(msgspec.json.encode(record)) + b"\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
