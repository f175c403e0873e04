"""Discord's first response is due in three seconds, and decides who sees the rest."""

import anyio
import pytest

from showhand import Engine
from showhand.adapters.chat.platforms import discord as transport
from showhand.chat import Conversation, Host
from tests.chat.fakes.base import Person, Place
from tests.chat.fakes.discord import TOKEN, FakeDiscord
from tests.http.serving import until


@pytest.mark.anyio
async def test_a_slow_answer_is_deferred_in_private_and_stays_private(db, monkeypatch):
    async def receive_once_deferred(chat, message):
        await anyio.to_thread.run_sync(until, lambda: not fake.unanswered)
        return await receive(chat, message)

    receive, ann = Conversation.receive, Person(11, "Ann")
    monkeypatch.setattr(Conversation, "receive", receive_once_deferred)
    monkeypatch.setattr(transport, "_DEFER_AFTER_SECONDS", 0.01)
    with FakeDiscord() as fake:
        monkeypatch.setattr(transport.Route, "BASE", fake.url)  # so that both are put back
        monkeypatch.setattr(transport.DiscordWebSocket, "DEFAULT_GATEWAY", None)
        settings = {"token": TOKEN, "base_url": fake.url, "gateway_url": fake.gateway}
        async with Engine(db) as engine, anyio.create_task_group() as tasks:
            tasks.start_soon(transport.Discord("discord", settings).run, Host(engine))
            await anyio.to_thread.run_sync(until, lambda: fake.connected)
            fake.command(Place(7), ann, "balance")
            await anyio.to_thread.run_sync(until, lambda: fake.sent)
            tasks.cancel_scope.cancel()
    assert [(one.user, one.text) for one in fake.sent] == [(ann.id, "You have 1000 chips.")]
    assert fake.violations == []
