"""Which club an admin acts in, and how the acts of the admin token are signed and logged."""

import logging
from typing import Annotated

from litestar.params import QueryParameter

from showhand import NotFound
from showhand.adapters.http.call import Call

logger = logging.getLogger("showhand.admin")

ADMIN = "admin token"  # who the engine is told made each act

InClub = Annotated[str | None, QueryParameter(description="A club's id, if not the web's own.")]


async def club_meant(request: Call, club: str | None) -> str:
    """The admin token reaches every club, and a group's admin only their own."""
    if club is None or club == request.club:
        return request.club
    if not request.visit.admin:
        raise NotFound("club", club)
    return (await request.engine.get_club(club)).id


def log(action: str, **facts: object) -> None:
    logger.info(action, extra={"facts": facts})
