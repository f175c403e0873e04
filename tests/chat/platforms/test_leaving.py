"""A member who leaves a group is signed out, even where the platform does not say so."""

import time
from contextlib import asynccontextmanager

import anyio
import pytest

from showhand import Engine
from showhand.adapters.chat.inbound import roll_call
from showhand.adapters.chat.platforms import discord
from showhand.adapters.chat.platforms.telegram import Telegram
from showhand.chat import Conversation, Host
from tests.chat.fakes import discord as fake_discord
from tests.chat.fakes import telegram as fake_telegram
from tests.chat.fakes.base import Person, Place
from tests.chat.group import eventually
from tests.http.serving import PATIENCE

pytestmark = pytest.mark.anyio
ANN, BOB = Person(11, "Ann"), Person(12, "Bob")


@pytest.fixture
def often(monkeypatch):
    monkeypatch.setattr(roll_call, "SECONDS", 0.05)
    monkeypatch.setattr(roll_call, "_PAUSE_SECONDS", 0)


async def sign_both_in(engine, frontend, group):
    club = await engine.club(f"{frontend}:{group}", frontend=frontend)
    for person in (ANN, BOB):
        await engine.sign_in((await engine.player(club.id, str(person.id), person.name)).id)


async def only_ann_stays(engine, frontend):
    deadline = time.monotonic() + PATIENCE
    while (names := [one.name for one in await engine.signed_in(frontend)]) != ["Ann"]:
        assert time.monotonic() < deadline, names
        await anyio.sleep(0.01)


@asynccontextmanager
async def bob_is_signed_out_after(db, fake, transport, group):
    async with Engine(db) as engine, anyio.create_task_group() as tasks:
        tasks.start_soon(transport.run, Host(engine))
        await eventually(lambda: fake.connected)
        await sign_both_in(engine, transport.name, group)
        yield
        await only_ann_stays(engine, transport.name)
        tasks.cancel_scope.cancel()
    assert fake.violations == []


@pytest.mark.parametrize("bot_is_admin", [False, True])
async def test_in_a_large_telegram_group(db, request, bot_is_admin):
    with fake_telegram.FakeTelegram() as fake:
        if bot_is_admin:
            fake.admins.add(fake_telegram.ME["id"])
        else:
            request.getfixturevalue("often")
        settings = {"token": fake_telegram.TOKEN, "base_url": f"{fake.url}/bot"}
        transport, group = Telegram("telegram", settings), fake_telegram.chat_id(7)
        async with bob_is_signed_out_after(db, fake, transport, group):
            fake.leave_large_group(Place(7), BOB)


async def test_on_discord(db, often, monkeypatch):
    with fake_discord.FakeDiscord() as fake:
        monkeypatch.setattr(discord.Route, "BASE", fake.url)  # so that both are put back
        monkeypatch.setattr(discord.DiscordWebSocket, "DEFAULT_GATEWAY", None)
        settings = {"token": fake_discord.TOKEN, "base_url": fake.url, "gateway_url": fake.gateway}
        async with bob_is_signed_out_after(db, fake, discord.Discord("discord", settings), 7):
            fake.outsiders.add(BOB.id)


async def test_a_question_that_fails_signs_nobody_out_and_is_asked_again(db, often):
    asked = []

    async def absent(group, users):
        asked.append((group, sorted(users)))
        if len(asked) < 3:
            raise ConnectionError
        return ["12"]

    async with Engine(db) as engine:
        await sign_both_in(engine, "chat", "friends")
        await sign_both_in(engine, "other", "theirs")
        async with Conversation(engine, None, absent=absent):
            await only_ann_stays(engine, "chat")
        assert asked[:3] == [("friends", ["11", "12"])] * 3
        assert len(await engine.signed_in("other")) == 2
