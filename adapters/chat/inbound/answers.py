"""Taking what a command has to say to those who may hear it, once it has been committed."""

from collections.abc import Awaitable, Callable
from functools import partial

from showhand import Refused, TryAgain
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.inbound.context import Context, Heard, Reply
from showhand.adapters.chat.messages import Incoming
from showhand.adapters.chat.outbound.channel import Post
from showhand.adapters.chat.outbound.private_cards import unreachable
from showhand.adapters.chat.outbound.sender import attempt
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.tables import Tables
from showhand.adapters.chat.outbound.voices import Typed
from showhand.adapters.chat.render.pictures.qr import qr_code
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.text.wording import explain


class Answers:
    def __init__(self, services: Services, tables: Tables) -> None:
        self._services = services
        self._tables = tables
        self._apologised: dict[str, str] = {}  # for which message, by club

    def expect(self, group: Group, heard: Heard) -> None:
        """Called before the commit, which may wake the table's updater at once."""
        message, club = heard.message, group.club.id
        if message.group:
            self._tables.channel(club, message.topic).answers = message.id
        voices, said = self._tables.voices(club), heard.said
        voices.latest, voices.latest_at = message.user, heard.arrived
        (voices.in_private.discard if message.group else voices.in_private.add)(message.user)
        bets = said.move and said.move.intent not in ("keep", "swap")
        if bets or (said.word and said.word.plays):
            voices.typed.pop(message.user, None)
            if message.group and not (message.whisper or message.tapped):
                voices.typed[message.user] = Typed(message.topic, order=not said.move)

    def apologise(self, group: Group, message: Incoming) -> None:
        """Most platforms will not deliver the message again, so its sender has to."""
        if not message.whisper and self._apologised.get(group.club.id) != message.id:
            self._apologised[group.club.id] = message.id
            channel = self._tables.channel(group.club.id, message.topic)
            channel.post(Post(group.say("chat.try_again")))

    async def send(self, ctx: Context) -> None:
        if ctx.refresh:
            self._tables.refresh(ctx.club)
        if ctx.show:
            self._tables.updater(ctx.show).show_in_group()
        for reply in ctx.replies:
            await self._send(ctx, reply)
        if ctx.slow_reply:
            await self._send(ctx, await _work_out(ctx.say, ctx.slow_reply))
        if ctx.practised:
            message = ctx.message
            asked_in = self._tables.channel(ctx.club, message.topic) if message.group else None
            self._tables.practices.tell(message.user, asked_in)

    async def _send(self, ctx: Context, reply: Reply) -> None:
        message, say, text = ctx.message, ctx.say, reply.text
        if reply.to == "private":
            if not await self._write_to(ctx, reply) and reply.otherwise:
                await self._send(ctx, Reply(reply.otherwise))
            return
        if message.whisper and (reply.to != "group" or message.group is None):
            whispered = await attempt(message.whisper(text))
            if whispered and self._services.cards_by != "whisper":
                self._services.sender.reached.discard(message.user)  # a code may have come since
                await self._services.sender.reached.add(message.user)
            return
        if reply.to == "secret" or message.group is None:
            if await self._write_to(ctx, reply) or message.group is None:
                return
            reply = Reply(reply.otherwise or unreachable(self._services, say, ctx.name), "group")
            text = reply.text
        elif reply.to == "speaker" and "\n" not in text:
            text = say("chat.to", name=say.escape(ctx.name), text=text)

        channel, links = (
            self._tables.channel(ctx.club, message.topic),
            self._services.platform.links,
        )
        picture = await reply.draw() if reply.draw and ctx.group.pictures else None
        png = picture.png if picture else None
        if reply.link and reply.qr_code and (ctx.group.pictures or not links):
            png = qr_code(reply.link)
        channel.post(Post(text, png, reply.caption if png else None, sign_in=reply.sign_in))
        if reply.link and links:
            channel.post(Post(reply.link, is_link=True))

    async def _write_to(self, ctx: Context, reply: Reply) -> bool:
        """Whether a private message reached the speaker."""
        message, platform, sender = ctx.message, self._services.platform, self._services.sender
        if message.group and not platform.private_messages:
            return False
        confide = partial(
            sender.confide, message.user, answers=None if message.group else message.id
        )
        picture = await reply.draw() if reply.draw and ctx.group.pictures else None
        if picture and await attempt(confide(reply.caption or reply.text, picture=picture.png)):
            return True
        code = qr_code(reply.link) if reply.link and reply.qr_code and not platform.links else None
        sent = await attempt(confide(reply.text, picture=code))
        if sent and reply.link and platform.links:
            await attempt(confide(reply.link))
        return sent


async def _work_out(say: Translator, slow_reply: Callable[[], Awaitable[Reply]]) -> Reply:
    try:
        return await slow_reply()
    except Refused as error:
        return Reply(explain(say, error.refusal))
    except TryAgain:  # the message has its receipt, so a redelivery would get no answer
        return Reply(say("chat.try_again"))
