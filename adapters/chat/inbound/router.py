"""From a message to its command and its answer: in order, and once."""

import asyncio
from contextlib import AsyncExitStack
from hashlib import sha256
from weakref import WeakValueDictionary

from showhand import Player, Request, View
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.inbound import private
from showhand.adapters.chat.inbound.clock_skew import ClockSkew
from showhand.adapters.chat.inbound.commands import carry_out
from showhand.adapters.chat.inbound.commands.looking import help_text
from showhand.adapters.chat.inbound.context import Chatter, Context, Reply
from showhand.adapters.chat.inbound.parser import Parser, Said
from showhand.adapters.chat.messages import Incoming
from showhand.adapters.chat.outbound.channels import Boards
from showhand.adapters.chat.outbound.sender import attempt
from showhand.adapters.chat.outbound.services import Services

_RECEIPTS_LAST_SECONDS = 7 * 24 * 60 * 60


class Router:
    def __init__(self, services: Services, boards: Boards, parser: Parser, frontend: str) -> None:
        self._parser = parser
        self._services = services
        self._engine = services.engine
        self._boards = boards
        self._frontend = frontend
        self._skews: dict[str, ClockSkew] = {}  # by club
        self._turns: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()

    async def hear(self, message: Incoming) -> bool:
        """Whether the message was ours."""
        try:
            if message.group is None:
                return await self._in_private(message, self._engine.now())
            return await self._in_group(message, message.group, self._engine.now())
        except Chatter:
            # Out of place now, it must not act if it comes again when it would make sense.
            await self._acknowledge(message)
            return False

    async def _in_group(self, message: Incoming, id: str, arrived: float) -> bool:
        services = self._services
        if services.platform.edits and not message.whisper:
            self._boards.heard(id, message.topic)
        said = self._parser.parse(message)
        if said is None or said.unclear:
            return False
        async with AsyncExitStack() as turn:
            await turn.enter_async_context(self._turn(id))
            group = await services.groups.find(id)
            if group is None:
                return False
            player = await self._engine.find_player(group.club.id, message.user)
            if await self._seen(message, [player] if player else []):
                return True
            if group.choices.off and said.command != "on":
                raise Chatter
            viewer = player.id if player else None
            view = await self._engine.table_at(group.club.id, message.topic, viewer)
            ex = await self._exchange(message, said, arrived, group, player, view)
            if said.command == "join" and view and view.status == "playing":
                await turn.aclose()  # the greeting may hang, while the players' clock is running
            reply = await carry_out(ex)
            await self._acknowledge(message)
            await ex.skew.save()
        if reply:
            await self._answer(ex, reply)
        return True

    async def _in_private(self, message: Incoming, arrived: float) -> bool:
        services = self._services
        said = self._parser.parse(message)
        if said is None or said.unclear or said.command in ("balance", "rules"):
            return False
        if said.move and said.move.intent not in ("keep", "swap"):
            return False
        number = said.group_number
        async with self._turn(("private", message.user)):
            players = await services.groups.players(message.user)
            if await self._seen(message, list(players.values())):
                return True
            meant = private.meant(said, number, await private.sittings(services, players))
            if said.command in ("help", "start"):
                say = services.groups.voice()
                reply: Reply | None = Reply(f"{say('chat.in_a_group')}\n{help_text(say)}")
            elif len(meant) == 1:
                [one] = meant
                ex = await self._exchange(message, said, arrived, one.group, one.player, one.view)
                reply = await carry_out(ex)
            elif meant:
                reply = Reply(private.ask_which(said, meant))
            else:
                raise Chatter
            await self._acknowledge(message)
        if reply:
            await self._confide(message, reply.text)
        return True

    async def _exchange(
        self,
        message: Incoming,
        said: Said,
        arrived: float,
        group: Group,
        player: Player | None,
        view: View | None,
    ) -> Context:
        club = group.club.id
        skew = self._skews[club] = self._skews.get(club) or await ClockSkew.load(self._engine, club)
        sent_at = skew.sent_at(message.time, arrived)
        if sent_at < arrived - _RECEIPTS_LAST_SECONDS:
            raise Chatter
        board = self._boards.at(club, (view.venue.place or "") if view else message.topic)
        if message.group:
            board.poster.answers = message.id
        return Context(
            self._services,
            board,
            group,
            skew,
            message,
            said,
            _request(message),
            sent_at,
            player,
            view,
        )

    def _turn(self, chat: object) -> asyncio.Lock:
        return self._turns.setdefault(chat, asyncio.Lock())

    async def _seen(self, message: Incoming, players: list[Player]) -> bool:
        """A command's receipt is its player's. Any other is kept under the frontend's name."""
        request = _request(message)
        for owner in (self._frontend, *(player.id for player in players)):
            if await self._engine.receipt(owner, request):
                return True
        return False

    async def _acknowledge(self, message: Incoming) -> None:
        await self._engine.acknowledge(self._frontend, _request(message))

    async def _answer(self, ex: Context, reply: Reply) -> None:
        message, say, text = ex.message, ex.say, reply.text
        if reply.to == "secret" or (reply.to == "speaker" and message.whisper):
            if await self._confide(message, text) or message.whisper:
                return
            text = say("chat.unreachable.playing", name=say.escape(ex.name))
        elif reply.to == "speaker" and "\n" not in text:
            text = say("chat.to", name=say.escape(ex.name), text=text)
        board = self._boards.at(ex.group.club.id, message.topic)
        board.reply(text)
        if reply.link:
            board.reply(reply.link, alone=True)

    async def _confide(self, message: Incoming, text: str) -> bool:
        if message.whisper:
            return await attempt(message.whisper(text))
        answers = message.id if message.group is None else None
        return await attempt(self._services.sender.confide(message.user, text, answers))


def _request(message: Incoming) -> Request:
    """Platforms reuse ids, so a message is the same one only if all of it is the same."""
    whole = (message.group, message.topic, message.user, message.id, message.time, message.text)
    return Request(sha256(ascii(whole).encode()).hexdigest(), "")
