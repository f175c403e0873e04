"""Finding members who have left a group unannounced, so that their browsers are signed out."""

import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import TypeAlias

import anyio

from showhand.adapters.chat.outbound.services import Services

logger = logging.getLogger("showhand")

Absent: TypeAlias = Callable[[str, Sequence[str]], Awaitable[Iterable[str]]]
"""Given a group and some users, gives those whom the platform says are not in it."""

SECONDS = 300.0  # between two rounds
_AT_ONCE = 10  # members of one group, since some platforms take a call for each
_PAUSE_SECONDS = 1.0
_PATIENCE_SECONDS = 60.0


async def call_the_roll(
    services: Services, absent: Absent, left: Callable[[str, str], Awaitable[None]]
) -> None:
    """Runs until it is cancelled. A question that fails signs nobody out."""

    async def ask(club: str, users: Sequence[str]) -> None:
        group = await services.groups.get(club)
        for user in await absent(group.id, users) if group.served else ():
            await left(group.id, user)

    while True:
        await services.sender.online.wait()
        for club, users in await _signed_in(services):
            try:
                with anyio.fail_after(_PATIENCE_SECONDS):
                    await ask(club, users)
            except Exception:
                logger.debug("a group's members could not be checked", exc_info=True)
            await anyio.sleep(_PAUSE_SECONDS)
        await anyio.sleep(SECONDS)


async def _signed_in(services: Services) -> list[tuple[str, list[str]]]:
    users = defaultdict(list)
    try:
        for player in await services.engine.signed_in(services.frontend):
            users[player.club].append(player.key)
    except Exception:
        logger.debug("the signed-in members could not be read", exc_info=True)
    return [
        (club, theirs[first : first + _AT_ONCE])
        for club, theirs in users.items()
        for first in range(0, len(theirs), _AT_ONCE)
    ]
