"""The one way out to the platform: within each chat's rate limit, and never waited on for long."""

import asyncio
import logging
from collections.abc import Awaitable

import anyio

from showhand.adapters.chat.messages import Outgoing, Send, SlowDown, Undeliverable
from showhand.adapters.chat.outbound.rate_limit import RateLimit
from showhand.adapters.chat.outbound.reached import Reached
from showhand.adapters.serving.counters import CHAT_SENDS

logger = logging.getLogger("showhand")

SEND_SECONDS = 10.0
REFUSALS = (Undeliverable, TimeoutError)  # QQ's clients may show a refusal only by timing out
_ABANDON_SECONDS = 600.0
_FRIEND_SECONDS = 2.0  # a message to a friend goes at once, while a refusal can take ten seconds
_LIMITS_KEPT = 10_000
_PRIVATE_SHARE = 2  # of a group's limit. Telegram allows 20 a minute there, and 60 in private


class Sender:
    def __init__(self, frontend: str, send: Send, per_minute: int | None, reached: Reached) -> None:
        self.reached = reached
        self.online = asyncio.Event()
        self.under_way: set[asyncio.Future[str | None]] = set()
        self._frontend = frontend
        self._send = send
        self._per_minute = per_minute
        self._limits: dict[tuple[str, bool], RateLimit] = {}  # by chat, and whether it is private
        self._bot_unmuted: dict[str, asyncio.Event] = {}  # by group, while the bot is muted
        self._members_muted: set[str] = set()

    def set_muted(self, group: str, *, bot: bool, members: bool) -> bool:
        """Returns whether anything changed."""
        before = group in self._bot_unmuted, group in self._members_muted
        if bot:
            self._bot_unmuted.setdefault(group, asyncio.Event())
        elif group in self._bot_unmuted:
            self._bot_unmuted.pop(group).set()
        (self._members_muted.add if members else self._members_muted.discard)(group)
        return before != (bot, members)

    def is_muted(self, group: str) -> bool:
        """Whether either side cannot speak there, so that nobody can play by typing."""
        return group in self._bot_unmuted or group in self._members_muted

    async def wait(self, group: str) -> None:
        """Return when the group can be written to."""
        await self._limit(group).wait()
        while not self.online.is_set() or group in self._bot_unmuted:
            await self._bot_unmuted.get(group, self.online).wait()

    async def post(self, message: Outgoing) -> str | None:
        """Send a message to its group, as soon as that is allowed."""
        assert message.group is not None and message.user is None
        await self.wait(message.group)
        return await self._within(self._limit(message.group), message)

    async def wait_for(self, user: str) -> None:
        """Return when the user can be written to."""
        await self._limit(user, private=True).wait()
        await self.online.wait()

    async def send_to(self, message: Outgoing) -> None:
        """Send a secret. It names no group, because QQ may post it in a group that it names."""
        assert message.user is not None and message.group is None
        await self._within(self._limit(message.user, private=True), message)

    async def confide(
        self, user: str, text: str, answers: str | None = None, picture: bytes | None = None
    ) -> None:
        await self.send_to(Outgoing(text=text, user=user, answers=answers, picture=picture))

    async def reaches(self, user: str, group: str, hello: str, knock: str) -> bool:
        """Whether a private message gets to `user`. Only one that names no group proves it."""
        with anyio.move_on_after(_FRIEND_SECONDS):
            if await attempt(self.confide(user, hello)):
                return True
        return await self.knock(user, group, knock) and await attempt(self.confide(user, hello))

    async def knock(self, user: str, group: str, text: str) -> bool:
        """On QQ, a message that names a group opens a session with a member who is not our friend.

        It can also land in that group, so `text` must be fit for everyone to read.
        """
        return await attempt(self._deliver(Outgoing(text=text, user=user, group=group)))

    async def may_reach(self, user: str, group: str, hello: str, knock: str) -> bool:
        """As `reaches`, but a try that timed out may have arrived, so one failure is not enough.

        A fault of the platform's proves nothing either way, and counts as a yes.
        """
        self.reached.discard(user)
        if await self.reaches(user, group, hello, knock):
            return True
        try:
            await self.confide(user, hello)
        except Exception as error:
            report(error)
            return user in self.reached or not isinstance(error, REFUSALS)
        return True

    async def _within(self, limit: RateLimit, message: Outgoing) -> str | None:
        await limit.take()
        try:
            return await self._deliver(message)
        except SlowDown as error:
            limit.pause(error.seconds)
            raise

    async def _deliver(self, message: Outgoing) -> str | None:
        outcome = "failed"
        try:
            async with asyncio.timeout(SEND_SECONDS):
                id = await asyncio.shield(self._start(message))
            outcome = "sent"
            return id
        except (SlowDown, Undeliverable) as error:
            outcome = "slowed" if isinstance(error, SlowDown) else "undeliverable"
            raise
        finally:
            CHAT_SENDS.labels(self._frontend, outcome).inc()

    def _start(self, message: Outgoing) -> "asyncio.Future[str | None]":
        """A send goes on after we have stopped waiting for it.

        discord.py sleeps through a rate limit, and never sends again if that sleep is cancelled.
        """

        def ended(sending: "asyncio.Future[str | None]") -> None:
            self.under_way.remove(sending)
            last_resort.cancel()
            if not sending.cancelled():
                sending.exception()  # nobody may be waiting for it, and asyncio would log it

        sending = asyncio.ensure_future(self._send_and_note(message))
        last_resort = asyncio.get_running_loop().call_later(_ABANDON_SECONDS, sending.cancel)
        self.under_way.add(sending)
        sending.add_done_callback(ended)
        return sending

    async def _send_and_note(self, message: Outgoing) -> str | None:
        id = await self._send(message)
        if message.user and not message.group:
            await self.reached.add(message.user)
        return id

    def _limit(self, chat: str, *, private: bool = False) -> RateLimit:
        if (chat, private) not in self._limits:
            if len(self._limits) >= _LIMITS_KEPT:
                self._limits = {id: one for id, one in self._limits.items() if not one.rested}
            share = _PRIVATE_SHARE if private else 1
            self._limits[chat, private] = RateLimit(self._per_minute and self._per_minute * share)
        return self._limits[chat, private]


async def attempt(sending: Awaitable[object]) -> bool:
    """Whether a message that gets only one try went out."""
    try:
        with anyio.fail_after(SEND_SECONDS):
            await sending
    except Exception as error:
        report(error)
        return False
    return True


def report(error: Exception) -> None:
    """A library's own message may quote a card or a token, so it is kept for debugging."""
    cause = str(error) if isinstance(error, Undeliverable) else type(error).__name__
    logger.warning("a chat message was not delivered: %s", cause)
    logger.debug("this is what went wrong", exc_info=error)
