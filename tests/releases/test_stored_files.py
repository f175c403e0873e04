"""What each release stored must open, whole, in every later one.

A release's folder has a database of each kind, an export and a configuration that it wrote or
read, and `facts.json`, with what it said of them.
"""

import json
import sqlite3
import typing
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from sqlalchemy import func, select

from showhand import OPERATOR, Archive, Engine, Move, Notice, Request, migrate
from showhand.adapters.serving.config import load_config
from showhand.core.tournament import events as tournament
from showhand.store.db import schema
from tests.cli.running import showhand
from tests.http.serving import Client, Server
from tests.releases.restoring import restore
from tests.releases.write_files import club_facts, log_facts, play, play_the_deal
from tests.store.game import Game, raw
from tests.support.clock import Clock

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/facts.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def facts(release):
    return json.loads((release / "facts.json").read_text("utf-8"))


@pytest.fixture
def stored(release, database):
    """The release's database of each kind, migrated."""
    restore(release, database)
    migrate(database)
    return database


def as_then(now, then):
    """`now` without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def test_every_hand_replays_the_same_and_the_audit_is_clean(stored, facts):
    with Archive(stored) as archive:
        assert archive.audit().problems == ()
        hands = [
            {"view": archive.view(one.id, OPERATOR), "notices": archive.notices(one.id, OPERATOR)}
            for one in archive.hands()
        ]
    assert as_then(plain(hands), facts["hands"]) == facts["hands"]


def test_the_releases_together_hold_every_kind_of_event():
    hands = [
        hand for one in RELEASES for hand in json.loads((one / "facts.json").read_bytes())["hands"]
    ]
    held = {notice["type"] for hand in hands for notice in hand["notices"]}
    assert held == {kind.__struct_config__.tag for kind in typing.get_args(Notice)}


@pytest.mark.anyio
async def test_unfinished_hands_play_on_and_old_requests_are_still_known(stored, facts):
    unfinished = [hand["view"] for hand in facts["hands"] if hand["view"]["status"] == "playing"]
    assert unfinished
    async with Engine(stored, clock=Clock(facts["time"]), tick_seconds=None) as engine:
        player, hand, move, request, version = facts["last_move"]
        again = await engine.move(player, hand, Move(move), request=Request(request))
        assert again.version == version == (await engine.view(hand)).version
        for view in unfinished:
            over = await Game(engine, view["venue"]["club"]).finish(view["id"])
            assert over.status == "finished"
    with Archive(stored) as archive:
        assert archive.audit().problems == ()


def test_the_configuration_serves_the_database_and_a_token_still_works(release, facts, stored):
    config = release / "showhand.toml"
    settings = plain(load_config(str(config)).settings)
    assert as_then(settings, facts["settings"]) == facts["settings"]
    with Server(stored, config=config.read_text("utf-8")) as server:
        me = Client(server, token=facts["token"]).get("/v1/me")
    assert (me["name"], me["chips"] + me["in_play"]) == tuple(facts["me"])


@pytest.mark.anyio
@pytest.mark.parametrize("release", RELEASES[1:], indirect=True)
async def test_tournaments_seasons_cursors_and_early_moves_are_as_they_were(release, stored, facts):
    async with Engine(stored, clock=Clock(facts["time"]), tick_seconds=None) as engine:
        now = {"clubs": {id: await club_facts(engine, id) for id in facts["clubs"]}}
        now["settled"] = await engine.settled()
        then = {name: facts[name] for name in now}
        assert as_then(plain(now), then) == then
        browser = facts["browser"]
        player = await engine.get_player(browser["player"])
        assert (await engine.view(browser["hand"], player.id)).held == Move("fold")
        token = await engine.find_token(browser["token"])
        if release.name == "0.2.0":  # which did not record how a member had signed in
            assert (token, player.via) == (None, None)
            assert await engine.why_signed_out(browser["token"]) == "upgraded"
        else:
            assert (token.player, token.by_code, player.via) == (player.id, True, "web")


@pytest.mark.anyio
@pytest.mark.parametrize("release", RELEASES[2:], indirect=True)
async def test_packs_followers_the_days_deal_and_the_forgotten_are_as_they_were(stored, facts):
    earlier = facts["earlier"]
    with raw(stored) as connection:
        assert connection.scalar(select(func.count()).select_from(schema.packs)) > 0
    async with Engine(stored, clock=Clock(facts["time"]), tick_seconds=None) as engine:
        now = await log_facts(engine, earlier["club"], earlier["player"])
        then = {name: facts[name] for name in now}
        assert as_then(plain(now), then) == then and all(then.values())
        assert (await engine.get_player(earlier["forgotten"])).forgotten
        await play_the_deal(Game(engine, earlier["club"]), earlier["player"], hands=4)
        assert (await engine.daily(earlier["club"], earlier["player"])).rank == 1
    assert "Zelda" not in json.dumps(facts)


@pytest.mark.anyio
@pytest.mark.slow
async def test_a_new_releases_files_hold_every_kind_of_a_tournaments_events(tmp_path):
    await play(database := str(tmp_path / "games.db"))
    with closing(sqlite3.connect(database)) as db:
        rows = db.execute("SELECT data FROM showhand_tournament_events").fetchall()
    held = {json.loads(data)["type"] for (data,) in rows}
    assert held == {kind.__struct_config__.tag for kind in typing.get_args(tournament.Event)}


def test_the_export_verifies_and_replays(release):
    for action in ("verify", "replay"):
        assert showhand(action, release / "hand.json").status == 0


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("release", RELEASES[:1], indirect=True)
def test_the_terminal_and_the_chat_take_up_their_hands(stored, facts):
    assert showhand("play", "--db", stored, stdin="keep\nfold\n").status == 0
    assert showhand("chat", "--db", stored, stdin="Ann: fold\nBob: fold\n").status == 0
    with Archive(stored) as archive:
        for view in (hand["view"] for hand in facts["hands"]):
            if view["venue"]["frontend"] != "web":
                assert archive.view(view["id"]).version > view["version"]
