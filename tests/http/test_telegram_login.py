import hmac
from hashlib import sha256

import httpx
import pytest

from showhand import Engine
from showhand.adapters.http.telegram_login import login_path, telegram_login
from showhand.adapters.http.website import Website
from showhand.adapters.serving.config import server_config

pytestmark = pytest.mark.anyio

BOT_TOKEN = "123:the-bots-token"


def signed(token=BOT_TOKEN, **user):
    lines = "\n".join(f"{key}={user[key]}" for key in sorted(user))
    digest = hmac.new(sha256(token.encode()).digest(), lines.encode(), "sha256")
    return {**user, "hash": digest.hexdigest()}


class Telegram:
    """A server with one Telegram group, of which only user 7 is a member."""

    def __init__(self, engine):
        self.engine = engine
        route = telegram_login("telegram", BOT_TOKEN, self.member)
        transport = httpx.ASGITransport(Website(engine, server_config(), routes=[route]))
        self.http = httpx.AsyncClient(transport=transport, base_url="http://site")

    async def member(self, club, user, name):
        return await self.engine.player(club.id, user, name) if user == "7" else None

    async def table(self, frontend="telegram"):
        club = await self.engine.club(f"{frontend}:1", frontend=frontend)
        opener = await self.engine.player(club.id, "1", "Opener")
        return (await self.engine.open_table(opener.id, place="")).table

    async def tap(self, table, user):
        """Whom the page is signed in as after the tap, if anybody."""
        answer = await self.http.get(login_path("telegram", table), params=user)
        path, _, fragment = answer.headers["location"].partition("#")
        assert (answer.status_code, path) == (303, f"/table/{table}")
        if fragment == "login":
            return None
        headers = {"Authorization": f"Bearer {fragment.removeprefix('key=')}"}
        return (await self.http.get("/v1/me", headers=headers)).json()["name"]


@pytest.fixture
async def telegram(tmp_path):
    async with Engine(tmp_path / "games.db") as engine:
        yield Telegram(engine)


async def test_a_tap_signs_a_member_in_once(telegram):
    table, now = await telegram.table(), int(telegram.engine.now())
    user = signed(id=7, first_name="阿明 &", last_name="Lee", auth_date=now)
    assert await telegram.tap(table, user) == "阿明 & Lee"
    assert await telegram.tap(table, user) is None


async def test_a_forged_stale_or_foreign_tap_signs_nobody_in(telegram):
    table, now = await telegram.table(), int(telegram.engine.now())
    good = {"id": 7, "first_name": "Ming", "auth_date": now}
    for user in [
        {},
        {**good, "hash": "好"},
        signed("456:another-bot", **good),
        {**signed(**good | {"id": 8}), "id": 7},
        signed(**good | {"auth_date": now - 3600}),
        signed(**good | {"id": 8}),
    ]:
        assert await telegram.tap(table, user) is None
    for elsewhere in ("nothing", await telegram.table("qq")):
        assert await telegram.tap(elsewhere, signed(**good)) is None
    assert await telegram.tap(table, signed(**good)) == "Ming"
