"""The game on any other NoneBot adapter. alconna sends its messages."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace
from nonebot.adapters import Bot
from nonebot.exception import ActionFailed, NetworkError
from nonebot_plugin_alconna.uniseg import Target, UniMessage

from showhand import Engine
from showhand.adapters.chat import notes
from showhand.adapters.chat.inbound.word import Word
from showhand.adapters.chat.platforms.friends import Invitations
from showhand.adapters.hosts.names import inert
from showhand.adapters.hosts.nonebot.dialects import Dialect
from showhand.chat import (
    ChatSettings,
    Conversation,
    Incoming,
    Outgoing,
    Platform,
    SlowDown,
    Undeliverable,
)

_MESSAGES_PER_MINUTE = 20  # Telegram's limit in a group, which is the lowest that we know
_STATUS = re.compile(r"(?:status code:|unexpected) (\d{3})\b")
_TOO_FAST = re.compile(r"frequency limit|retry after (\d+)")
_TOO_FAST_SECONDS = 5


class UniversalConversation(Conversation):
    """Writes to each group through the account that first heard it, while that is connected."""

    def __init__(
        self,
        engine: Engine,
        settings: ChatSettings,
        *,
        dialect: Dialect,
        name: str,
        public_url: str | None,
        bots: Sequence[str] = (),
        words: Sequence[Word] = (),
    ) -> None:
        per_minute = settings.messages_per_minute or _MESSAGES_PER_MINUTE
        super().__init__(
            engine,
            self._send,
            replace(settings, messages_per_minute=per_minute),
            name=name,
            platform=Platform(
                private_messages=dialect.private_messages,
                mention=dialect.needs_mention,
                escape=inert,
            ),
            public_url=public_url,
            bots=bots,
            words=words,
            absent=self._not_in,
        )
        self.invitations = Invitations(engine, name)
        # How to reach each group is stored, so that a hand resumes before anybody has spoken.
        self._address = partial(notes.target, name)
        self._engine = engine
        self._connected: dict[str, Dialect] = {}  # by account
        self._accounts: dict[str, str] = {}  # which of them serves each group
        self._contacts: dict[str, str] = {}  # and which last heard each member
        self._all_muted: set[str] = set()  # groups

    async def start(self, *, connected: bool = True) -> None:
        name = self._services.frontend
        self._all_muted = set(await self._engine.read(lambda game: notes.muted_groups(game, name)))
        self._review(*self._all_muted)
        await super().start(connected=connected)

    async def connect(self, dialect: Dialect) -> None:
        self._connected[dialect.bot.self_id] = dialect
        self._review(*self._accounts)
        await self.resume()

    def disconnect(self, account: str) -> None:
        del self._connected[account]
        self._review(*self._accounts)
        if not self._connected:
            self.pause()

    async def heard_by(self, account: str, address: str, message: Incoming) -> bool:
        """Note where a message came from, and say whether it is for this account to act on."""
        if group := message.group:
            serving = self._accounts.get(group)
            if serving != account and serving in self._connected:
                return False
            self._accounts[group] = account
            note = self._address(f"{group}/{message.topic}")
            if await note.load(self._engine) != address:
                await note.save(self._engine, address)
            if group in self._all_muted and not message.admin:  # we missed the end of the mute
                await self.mute_all(group, False)
            self._review(group)
        self._contacts[message.user] = account
        return True

    async def group_moved(self, old: str, new: str) -> None:
        """Only a group without topics can move, so it has one address."""
        if address := await self._address(f"{old}/").load(self._engine):
            moved = json.dumps({**json.loads(address), "id": new})
            await self._address(f"{new}/").save(self._engine, moved)
        await super().group_moved(old, new)

    async def mute_all(self, group: str, muted: bool) -> None:
        (self._all_muted.add if muted else self._all_muted.discard)(group)
        self._review(group)
        since = self._engine.now() if muted else None
        await notes.muted_at(self._services.frontend, group).save(self._engine, since)

    def _review(self, *groups: str) -> None:
        for group in groups:
            away = group in self._accounts and self._accounts[group] not in self._connected
            self.set_muted(group, bot=away, members=group in self._all_muted)

    def _best(self, account: str | None) -> Dialect:
        """That account if it is connected, and otherwise any."""
        for dialect in (self._connected.get(account or ""), *self._connected.values()):
            if dialect:
                return dialect
        raise ConnectionError("no account is connected")

    async def _not_in(self, group: str, users: Sequence[str]) -> Iterable[str]:
        return await self._best(self._accounts.get(group)).absent(group, users)

    async def _send(self, message: Outgoing) -> None:
        content: UniMessage = UniMessage()  # type: ignore[type-arg]
        if message.picture:
            content.image(raw=message.picture, name="table.png")
        content.text(message.text)
        for user in message.notify:
            content.text(" ").at(user)
        bot, target = await self._way_to(message)
        async with self.invitations.watching(message):
            try:
                receipt = await content.send(target, bot)
            except (ActionFailed, NetworkError) as error:
                raise _meaning(error) from None
            # Feishu can also refuse with a status of 200, which its adapter passes on.
            if any(isinstance(one, dict) and one.get("code") for one in receipt.msg_ids):
                raise Undeliverable("the platform refused the message")

    async def _way_to(self, message: Outgoing) -> tuple[Bot, Target]:
        if message.user and message.group:
            raise Undeliverable("a group cannot open a private chat on this platform")
        if message.user:
            bot = self._best(self._contacts.get(message.user)).bot
            return bot, Target(message.user, private=True)
        address = await self._address(f"{message.group}/{message.topic}").load(self._engine)
        if not address:
            raise Undeliverable("nobody has spoken to the bot there yet")
        target = Target.load(json.loads(address))
        account = self._accounts.setdefault(str(message.group), str(target.self_id))
        if account not in self._connected:
            raise ConnectionError("the account is not connected")
        return self._connected[account].bot, target


def address_of(target: Target) -> str:
    return json.dumps(target.dump(), default=str)


def _meaning(error: ActionFailed | NetworkError) -> Exception:
    """Adapters disagree on which of the two a refusal is, so the HTTP status decides."""
    words = repr(error)
    found = _STATUS.search(words)
    status = int(found[1]) if found else getattr(error, "status_code", None)
    if (too_fast := _TOO_FAST.search(words)) or status == 429:
        return SlowDown(float((too_fast and too_fast[1]) or _TOO_FAST_SECONDS))
    if "timeout" in words.lower():
        return TimeoutError()
    refused = 400 <= status < 500 if status else isinstance(error, ActionFailed)
    return Undeliverable("the platform refused the message") if refused else error
