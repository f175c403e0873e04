"""Release 0.2.0 named a chat member who had no nickname by their id on the platform."""

import json
from pathlib import Path

import pytest
from sqlalchemy import create_engine, text

from showhand import Engine
from tests.releases.restoring import restore

pytestmark = pytest.mark.anyio
FOLDER = Path(__file__).parent / "0.2.0"


async def test_an_id_is_taken_out_of_a_members_name_and_of_ended_seasons(database):
    restore(FOLDER, database)
    url = (
        database.replace("postgresql:", "postgresql+psycopg:")
        if "://" in database
        else f"sqlite:///{database}"
    )
    raw = create_engine(url)
    with raw.begin() as sql:
        club = sql.scalar(text("SELECT id FROM showhand_clubs WHERE key = 'chat:g'"))
        members = text("SELECT id FROM showhand_players WHERE club = :club")
        blank, named, *_ = sql.scalars(members, {"club": club})
        rename = text("UPDATE showhand_players SET key = :key, name = :name WHERE id = :id")
        sql.execute(rename, {"id": blank, "key": "10001234", "name": "10001234"})
        sql.execute(rename, {"id": named, "key": "20005678", "name": "5201314"})
        final = json.dumps([[blank, "10001234", 5, 1, 1], [named, "5201314", -5, 1, 0]])
        season = text("INSERT INTO showhand_seasons VALUES (:club, 1, 1, :final)")
        sql.execute(season, {"club": club, "final": final})
    raw.dispose()
    async with Engine(database, tick_seconds=None) as engine:
        players = await engine.get_players([blank, named])
        assert [players[id].name for id in (blank, named)] == ["?", "5201314"]
        ended = (await engine.seasons(club))[-1]
        assert [one.name for one in ended.standings] == ["?", "5201314"]
