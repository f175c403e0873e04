"""Discord, by slash commands and buttons. A server is a club, and each channel has a table."""

import logging
import re
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from io import BytesIO
from typing import Any

import aiohttp
import anyio
import discord
import yarl
from discord import app_commands
from discord.gateway import DiscordWebSocket
from discord.http import Route

from showhand import InvalidInput, Sentence
from showhand.adapters.chat.conversation import Conversation
from showhand.adapters.chat.inbound.word import Word
from showhand.adapters.chat.messages import Incoming, Outgoing, Platform, Undeliverable
from showhand.adapters.chat.platforms.transport import BotSettings, Transport, Url, surviving
from showhand.adapters.chat.settings import PerMinute
from showhand.adapters.serving.frontends import Host
from showhand.adapters.text.languages import Say

logger = logging.getLogger("showhand")

_DEFER_AFTER_SECONDS = 1.5  # the first response is due in three
_UNKNOWN_MEMBER = 10007
_NO_DIRECT_MESSAGES = (50007, 50278)
_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


class DiscordSettings(BotSettings, frozen=True, kw_only=True):
    base_url: Url | None = None
    gateway_url: Url | None = None
    proxy: Url | None = None
    messages_per_minute: PerMinute | None = 30


def _inert(name: str) -> str:
    """A backslash stops Markdown, and a zero-width space stops mentions, emoji and links."""
    return re.sub(r"[@<:.]", "\\g<0>\u200b", re.sub(r"[\\*_~`|>#\[\]-]", r"\\\g<0>", name))


class Discord(Transport[DiscordSettings]):
    platform = Platform(buttons=True, edits=True, slash=True, escape=_inert, sign_in="whisper")

    async def run(self, host: Host) -> None:
        async with (
            self._signed_in() as client,
            self.conversing(host, client.post, client.absent) as client.chat,
        ):
            await client.publish(self.menu(), self.vocabulary.words)
            logger.info("chat.%s: signed in as %s", self.name, client.user)
            await client.connect()
        raise InvalidInput("Discord closed the connection", key="discord_closed")

    async def check(self, server: str) -> str:
        async with self._signed_in() as client:
            assert client.application is not None
            if client.application.interactions_endpoint_url:
                raise InvalidInput(
                    "clear the Interactions Endpoint URL in the Developer Portal",
                    key="discord_endpoint",
                )
            invite = discord.utils.oauth_url(client.application.id, permissions=_PERMISSIONS)
            return Sentence(
                "signed in as {user}; add it to a server with {invite}",
                key="discord_signed_in",
                user=client.user,
                invite=invite,
            )

    @asynccontextmanager
    async def _signed_in(self) -> AsyncIterator["_Client"]:
        # discord.py has no other way to name a server, so these hold for the whole process.
        if self.settings.base_url:
            Route.BASE = self.settings.base_url.rstrip("/")
        if self.settings.gateway_url:
            DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(self.settings.gateway_url)
        client = _Client(self)
        try:
            await client.login(self.settings.token)
            yield client
        except discord.LoginFailure:
            raise InvalidInput(
                "Discord refused the token; reset it on the Bot page", key="discord_token"
            ) from None
        except (discord.DiscordException, aiohttp.ClientError, OSError):
            raise InvalidInput(
                "Discord is out of reach; check the network or set proxy", key="discord_unreachable"
            ) from None
        finally:
            with anyio.move_on_after(2, shield=True):
                await client.close()


class _Client(discord.Client):
    chat: Conversation

    def __init__(self, transport: Discord) -> None:
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True),  # neither is privileged
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            proxy=transport.settings.proxy,
        )
        self._name = transport.name
        self._say = Say(transport.settings.language)

    async def publish(self, menu: Mapping[str, str], words: Mapping[str, Word]) -> None:
        tree = app_commands.CommandTree(self)
        for name, description in menu.items():
            tree.command(name=name, description=description)(self._callback(name, words.get(name)))
        await tree.sync()

    def _callback(self, name: str, word: Word | None) -> Any:
        async def plain(interaction: discord.Interaction) -> None:
            await self._hear(interaction, f"/{name}")

        async def with_text(interaction: discord.Interaction, text: str = "") -> None:
            await self._hear(interaction, f"/{name} {text}")

        async def with_amount(interaction: discord.Interaction, amount: int | None = None) -> None:
            await self._hear(interaction, f"/{name} {'' if amount is None else amount}")

        async def grant(interaction: discord.Interaction, to: discord.User, chips: int) -> None:
            await self._hear(interaction, f"/{name} {chips}", str(to.id))

        async def about(interaction: discord.Interaction, member: discord.User) -> None:
            await self._hear(interaction, f"/{name}", str(member.id))

        async def stats(
            interaction: discord.Interaction, member: discord.User | None = None, period: str = ""
        ) -> None:
            await self._hear(
                interaction, f"/{name} {period}", *([str(member.id)] if member else [])
            )

        special: dict[str, Any] = {"grant": grant, "raise": with_amount, "stats": stats}
        usual = (about if word.somebody else with_text) if word and word.argument else plain
        callback = special.get(name, usual)
        of_a_server = word and word.admins and not word.alone
        return app_commands.guild_only(callback) if of_a_server else callback

    async def on_connect(self) -> None:
        await self.chat.resume()

    async def on_resumed(self) -> None:
        await self.chat.resume()

    async def on_disconnect(self) -> None:
        self.chat.pause()

    async def on_message(self, message: discord.Message) -> None:
        """A server's text is withheld from us, but it pushes the table up and shows a nickname."""
        if message.author == self.user:
            return
        heard = partial(Incoming, user=str(message.author.id), name=message.author.display_name)
        with surviving(self._name):
            if message.guild:
                group, topic = str(message.guild.id), str(message.channel.id)
                await self.chat.receive(heard(text="", id="", group=group, topic=topic))
            else:
                sent_at = message.created_at.timestamp()
                await self.chat.receive(
                    heard(text=message.content, id=str(message.id), time=sent_at)
                )

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Buttons are read from their data, not from a registered view, to outlive a restart."""
        if interaction.type is discord.InteractionType.component and interaction.data:
            await self._hear(interaction, str(interaction.data.get("custom_id")))

    async def _hear(self, interaction: discord.Interaction, text: str, *mentions: str) -> None:
        """Every response is ephemeral, the first above all, since it decides for the rest."""
        tapped, response = (
            interaction.type is discord.InteractionType.component,
            interaction.response,
        )
        done = anyio.Event()

        async def defer_if_slow() -> None:
            with anyio.move_on_after(_DEFER_AFTER_SECONDS):
                await done.wait()
            if not done.is_set():
                with suppress(discord.HTTPException):
                    await response.defer(ephemeral=True, thinking=True)

        async with anyio.create_task_group() as tasks:
            tasks.start_soon(defer_if_slow)
            answers = await self._answers(interaction, text, tapped, mentions)
            done.set()
        with suppress(discord.HTTPException):
            if response.is_done():
                await interaction.followup.send("\n".join(answers) or "✓", ephemeral=True)
            elif tapped and not answers:
                await response.defer()
            else:
                await response.send_message("\n".join(answers) or "✓", ephemeral=True)

    async def _answers(
        self, interaction: discord.Interaction, text: str, tapped: bool, mentions: tuple[str, ...]
    ) -> list[str]:
        answers: list[str] = []

        async def whisper(text: str) -> None:
            answers.append(text)

        allowed, theirs = interaction.app_permissions, interaction.permissions
        in_thread = isinstance(interaction.channel, discord.Thread)
        may_write = allowed.send_messages_in_threads if in_thread else allowed.send_messages
        server = interaction.guild_id
        if server and not (allowed.view_channel and may_write):
            return [self._say("chat.cannot_write.thread" if in_thread else "chat.cannot_write")]
        message = Incoming(
            text=text,
            id=str(interaction.id),
            user=str(interaction.user.id),
            name=interaction.user.display_name,
            group=str(server) if server else None,
            group_name=interaction.guild.name if interaction.guild else "",
            topic=str(interaction.channel_id) if server else "",
            time=interaction.created_at.timestamp(),
            tapped=tapped,
            mentions=mentions,
            admin=theirs.administrator or theirs.manage_guild,
            whisper=whisper,
        )
        with surviving(self._name):
            return answers if await self.chat.receive(message) else [self._say("chat.not_here")]
        return [self._say("chat.try_again")]

    async def absent(self, group: str, users: Sequence[str]) -> list[str]:
        """Being told of a member who leaves takes a privileged intent, and asking does not."""
        gone = []
        for user in users:
            try:
                await self.http.get_member(group, user)
            except discord.NotFound as error:
                gone += [user] * (error.code == _UNKNOWN_MEMBER)
        return gone

    async def post(self, message: Outgoing) -> str:
        if message.group and (message.user or not message.topic):
            raise Undeliverable("a message is for one channel, or for one user")
        view = discord.ui.View(timeout=None)
        for row, buttons in enumerate(message.buttons):
            for label, data in buttons:
                view.add_item(discord.ui.Button(label=label, custom_id=data, row=row))
        view.stop()  # or the library would keep every view for ever
        files = [discord.File(BytesIO(message.picture), "table.png")] if message.picture else []
        awaited = [discord.Object(int(user)) for user in message.notify]
        common: dict[str, Any] = {
            "content": " ".join([message.text, *(f"<@{user.id}>" for user in awaited)]),
            "view": view,
            "allowed_mentions": discord.AllowedMentions(users=awaited),
        }
        try:
            direct = message.user and await self.create_dm(discord.Object(int(message.user)))
            channel = self.get_partial_messageable(direct.id if direct else int(message.topic))
            if message.replaces:
                old = channel.get_partial_message(int(message.replaces))
                return str((await old.edit(attachments=files, **common)).id)
            sent = await channel.send(files=files, **common)
        except discord.HTTPException as error:
            if error.status not in (403, 404) and error.code not in _NO_DIRECT_MESSAGES:
                raise
            raise Undeliverable(f"Discord says: {error.text}") from None
        for outdated in message.recalls:
            with suppress(discord.HTTPException):
                await channel.get_partial_message(int(outdated)).delete()
        return str(sent.id)
