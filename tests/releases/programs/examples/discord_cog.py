"""Show Hand as an extension of a discord.py bot that has the message content intent."""

import re
from io import BytesIO

import discord
from discord.ext import commands
from showhand import Engine
from showhand.chat import Conversation, Incoming, Outgoing, Platform, Undeliverable


class ShowHand(commands.Cog):
    def __init__(self, bot: commands.Bot) -> None:
        self.bot, self.engine = bot, Engine("showhand.db")
        platform = Platform(escape=discord.utils.escape_markdown)
        self.chat = Conversation(self.engine, self.send, name="discord", platform=platform)

    async def cog_load(self) -> None:
        await self.engine.start()
        await self.chat.start()

    async def cog_unload(self) -> None:
        await self.chat.close()
        await self.engine.close()

    async def send(self, out: Outgoing) -> None:
        files = [discord.File(BytesIO(out.picture), "table.png")] if out.picture else []
        text = " ".join([out.text, *(f"<@{user}>" for user in out.notify)])
        awaited = [discord.Object(int(user)) for user in out.notify]
        only_them = discord.AllowedMentions(everyone=False, roles=False, users=awaited)
        try:
            if out.user:
                to = await self.bot.create_dm(discord.Object(int(out.user)))
            else:
                to = self.bot.get_partial_messageable(int(out.topic))
            await to.send(text, files=files, allowed_mentions=only_them)
        except discord.Forbidden as error:
            raise Undeliverable(error.text) from error

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        incoming = Incoming(
            text="" if message.author.bot else re.sub(r"<@!?\d+>", " ", message.content),
            id=str(message.id),
            time=message.created_at.timestamp(),
            user=str(message.author.id),
            name=message.author.display_name,
            group=str(message.guild.id) if message.guild else None,
            topic=str(message.channel.id),
            mentions=tuple(str(id) for id in message.raw_mentions if id != self.bot.user.id),
            quoting=message.reference is not None,
            admin=bool(message.guild) and message.author.id == message.guild.owner_id,
        )
        await self.chat.receive(incoming)


async def setup(bot: commands.Bot) -> None:
    await bot.add_cog(ShowHand(bot))
