"""The examples on their real frameworks, and a frontend from another package."""

import asyncio
import subprocess
import sys
from pathlib import Path

import anyio
import discord
import pytest
import yarl
from discord.ext import commands

from tests.chat.fakes.base import Person, Place
from tests.chat.fakes.discord import MESSAGE_CONTENT, TOKEN, FakeDiscord
from tests.cli.running import showhand
from tests.http.serving import Server, until

ROOT = Path(__file__).parents[2]


@pytest.mark.anyio
@pytest.mark.slow
async def test_the_discord_cog_plays_a_hand_with_cards_by_direct_message(tmp_path, monkeypatch):
    await play_with_the_discord_cog(ROOT / "examples", tmp_path, monkeypatch)


async def play_with_the_discord_cog(folder, tmp_path, monkeypatch):
    place, ann, bob = Place(7), Person(11, "Ann"), Person(12, "**Bob**")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(folder)

    async def say(person, text, answer):
        before = len(fake.sent)
        fake.say(place, person, text)
        await anyio.to_thread.run_sync(
            until, lambda: any(answer in m.text for m in fake.sent[before:])
        )

    with FakeDiscord(speed=1000, allowed_intents=MESSAGE_CONTENT) as fake:
        monkeypatch.setattr("discord.http.Route.BASE", fake.url)
        monkeypatch.setattr(
            "discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY", yarl.URL(fake.gateway)
        )
        intents = discord.Intents(guilds=True, messages=True, message_content=True)
        async with commands.Bot("!", intents=intents) as bot:
            await bot.load_extension("discord_cog")
            connection = asyncio.create_task(bot.start(TOKEN))
            await anyio.to_thread.run_sync(until, lambda: fake.connected)

            await say(ann, "open quick", "cannot message you in private")
            fake.direct_messages = True
            await say(ann, "open quick", "Seal")
            await say(bob, "join", "Bob")
            await say(ann, "start", "to act")
            await say(
                ann if "Ann to act" in fake.sent[-1].text else bob, "fold", "won the pot of 4"
            )
        await connection
    assert {one.user for one in fake.sent if "Your hole card is" in one.text} == {ann.id, bob.id}
    assert fake.violations == []


PACKAGE = """
[project]
name = "doorbell"
version = "1"
entry-points."showhand.frontends".doorbell = "doorbell:Doorbell"
entry-points."showhand.frontends".heavy = "not_installed:Heavy [heavy]"
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"
"""
FRONTEND = """
import anyio
from litestar import post
from showhand.chat import Conversation, Frontend, Incoming

class Doorbell(Frontend):
    chat, starts = None, 0

    def __init__(self, name, settings):
        super().__init__(name, settings)
        self.visitor, self.said = settings["visitor"], []

    def routes(self):
        @post("/doorbell")
        async def ring(data: dict[str, str]) -> list[str]:
            if self.chat:
                await self.chat.receive(Incoming(**data, user=self.visitor, group="hall"))
                await self.chat.drain()
            return self.said
        return [ring]

    async def run(self, host):
        self.starts += 1
        if self.starts == 1:
            raise OSError("a token that must stay out of the log")
        async def send(message):
            self.said.append(message.text)
        async with Conversation(host.engine, send, name=self.name) as self.chat:
            await anyio.sleep_forever()
"""


def test_serve_starts_a_frontend_from_another_package_and_again_when_it_fails(tmp_path):
    source, site = tmp_path / "doorbell", tmp_path / "site"
    source.mkdir()
    (source / "pyproject.toml").write_text(PACKAGE)
    (source / "doorbell.py").write_text(FRONTEND)
    offline = ["--no-index", "--no-build-isolation", "--no-deps", "--target", site]
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", *offline, source], check=True)

    config = '[chat.doorbell]\nvisitor = "Ann"'
    with Server(tmp_path / "games.db", config=config, PYTHONPATH=str(site)) as server:
        said = until(lambda: server.stranger.post("/doorbell", text="check in", id="1"))
        assert said == ["Ann: Checked in: +200. You have 1200 chips."]
        assert "chat.doorbell: failed with OSError" in server.log and "a token" not in server.log

    (tmp_path / "heavy.toml").write_text("[chat.heavy]")
    options = ["--db", "new.db", "--port", 0, "--config", "heavy.toml"]
    refused = showhand("serve", *options, cwd=tmp_path, PYTHONPATH=str(site))
    assert 'pip install ".[heavy]"' in refused.complaint
    assert not (tmp_path / "new.db").exists()
