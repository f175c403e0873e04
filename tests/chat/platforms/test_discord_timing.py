"""Discord's deadline for a first response, and its global rate limit."""

from contextlib import asynccontextmanager

import anyio
import pytest

from showhand import Engine
from showhand.adapters.chat.platforms import discord as transport
from showhand.chat import Conversation, Host
from tests.chat.fakes.base import Person, Place
from tests.chat.fakes.discord import TOKEN, FakeDiscord
from tests.http.serving import until


@asynccontextmanager
async def running(fake, db, monkeypatch):
    monkeypatch.setattr(transport.Route, "BASE", fake.url)  # so that both are put back
    monkeypatch.setattr(transport.DiscordWebSocket, "DEFAULT_GATEWAY", None)
    settings = {"token": TOKEN, "base_url": fake.url, "gateway_url": fake.gateway}
    async with Engine(db) as engine, anyio.create_task_group() as tasks:
        tasks.start_soon(transport.Discord("discord", settings).run, Host(engine))
        await anyio.to_thread.run_sync(until, lambda: fake.connected)
        yield
        tasks.cancel_scope.cancel()


@pytest.mark.anyio
async def test_a_slow_answer_is_deferred_in_private_and_stays_private(db, monkeypatch):
    async def receive_once_deferred(chat, message):
        await anyio.to_thread.run_sync(until, lambda: not fake.unanswered)
        return await receive(chat, message)

    receive, ann = Conversation.receive, Person(11, "Ann")
    monkeypatch.setattr(Conversation, "receive", receive_once_deferred)
    monkeypatch.setattr(transport, "_DEFER_AFTER_SECONDS", 0.01)
    with FakeDiscord() as fake:
        async with running(fake, db, monkeypatch):
            fake.command(Place(7), ann, "balance")
            await anyio.to_thread.run_sync(until, lambda: fake.sent)
    assert [(one.user, one.text) for one in fake.sent] == [(ann.id, "You have 1000 chips.")]
    assert fake.violations == []


@pytest.mark.anyio
@pytest.mark.slow
async def test_the_bot_speaks_again_after_a_global_limit_that_outlasts_a_send(db, monkeypatch):
    monkeypatch.setattr("showhand.adapters.chat.outbound.sender.SEND_SECONDS", 0.5)
    with FakeDiscord(speed=100) as fake:
        async with running(fake, db, monkeypatch):
            fake.global_limit = 1.5
            for place in (Place(7), Place(8)):
                fake.command(place, Person(11, "Ann"), "open")
                await anyio.to_thread.run_sync(
                    until, lambda p=place: any(m.group == p.group and m.buttons for m in fake.sent)
                )
    assert sum(one.group == 7 and bool(one.buttons) for one in fake.sent) <= 2
