"""The one way out to the platform: paced for each group, and never waited on for long."""

import asyncio
import logging
from collections.abc import Awaitable

import anyio

from showhand.adapters.chat.messages import Outgoing, Send, SlowDown, Undeliverable
from showhand.adapters.chat.pace import Pace

logger = logging.getLogger("showhand")

SEND_SECONDS = 10.0
_FRIEND_SECONDS = 2.0
_PACES_KEPT = 1000


class Outbox:
    def __init__(self, send: Send, per_minute: int | None) -> None:
        self.online = asyncio.Event()
        self._send = send
        self._per_minute = per_minute
        self._paces: dict[str, Pace] = {}

    async def wait(self, club: str) -> None:
        """Return when the club's group can be written to. What happens meanwhile gets merged."""
        await self.online.wait()
        await self._pace(club).wait()

    async def post(self, club: str, message: Outgoing) -> str | None:
        await self._pace(club).take()
        try:
            with anyio.fail_after(SEND_SECONDS):
                return await self._send(message)
        except SlowDown as error:
            self._pace(club).pause(error.seconds)
            raise

    async def confide(self, message: Outgoing) -> None:
        with anyio.fail_after(SEND_SECONDS):
            await self._send(message)

    async def reaches(self, user: str, group: str, hello: str, knock: str) -> bool:
        """Whether a private message gets to `user`. Only one that names no group proves it.

        On QQ, a message that names a group opens a session with a member who is not our friend.
        It can also land in that group, so `knock` must be fit for everyone to read.
        """
        proof = Outgoing(text=hello, user=user)
        with anyio.move_on_after(_FRIEND_SECONDS):
            if await attempt(self.confide(proof)):
                return True
        opened = await attempt(self.confide(Outgoing(text=knock, user=user, group=group)))
        return opened and await attempt(self.confide(proof))

    def _pace(self, club: str) -> Pace:
        if club not in self._paces:
            if len(self._paces) >= _PACES_KEPT:
                self._paces = {id: pace for id, pace in self._paces.items() if not pace.rested}
            self._paces[club] = Pace(self._per_minute)
        return self._paces[club]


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


def backoff(failing_for: float) -> float:
    return min(max(0.25, failing_for / 4), 30.0)
