"""On QQ, a member whom we cannot write to is asked to add the bot as a friend."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from showhand import Engine, TryAgain
from showhand.adapters.chat import notes
from showhand.adapters.chat.messages import Outgoing
from showhand.adapters.chat.outbound.sender import REFUSALS

_INVITED_SECONDS = 7 * 24 * 60 * 60


class Invitations:
    """Remembers who was asked. Any other friend request is left to the account's owner."""

    def __init__(self, engine: Engine, frontend: str) -> None:
        self._engine = engine
        self._frontend = frontend
        self._refused: set[str] = set()  # so that a message that arrives writes nothing

    @asynccontextmanager
    async def watching(self, message: Outgoing) -> AsyncIterator[None]:
        """Wraps a send. Only a private message that names no group shows who can be reached."""
        user = None if message.group else message.user
        try:
            yield
        except REFUSALS:
            if user:
                self._refused.add(user)
                await self._keep(user, int(self._engine.now()) + _INVITED_SECONDS)
            raise
        if user and user in self._refused:
            self._refused.remove(user)
            await self._keep(user, None)

    async def include(self, user: str) -> bool:
        until = await notes.invited_until(self._frontend, user).load(self._engine)
        return self._engine.now() < until

    async def _keep(self, user: str, until: int | None) -> None:
        with suppress(TryAgain):
            await notes.invited_until(self._frontend, user).save(self._engine, until)
