"""What every request shares: the engine, the web's one club, and this server's own guards."""

import anyio

from showhand import LEVELS, Engine, NotFound, Player
from showhand.adapters.config import Config
from showhand.adapters.http.limits import Limiter
from showhand.adapters.http.tokens import Tokens

FRONTEND = "web"  # also the key of its club


class Site:
    def __init__(self, engine: Engine, config: Config, *, rate_limits: bool) -> None:
        self.engine = engine
        self.config = config
        self.bots = (*LEVELS, *config.bots)
        self.tokens = Tokens(engine)
        self.limiter = Limiter(config.limits, enforced=rate_limits)
        self.streams: set[anyio.CancelScope] = set()
        self.closed = False
        self.club = ""  # the web's own, known once the site is open

    async def open(self) -> None:
        """Start the clocks of those who play on the web."""
        await self.engine.attend(FRONTEND)
        self.club = (await self.engine.club(FRONTEND, frontend=FRONTEND)).id

    def close(self) -> None:
        """End every stream. Its client resumes on another server, or on this one's successor."""
        self.closed = True
        self.engine.suspend(FRONTEND)
        for stream in self.streams:
            stream.cancel()

    async def member(self, id: str) -> Player:
        """A player of the web's club. Those of chat groups are not this site's to show."""
        player = await self.engine.get_player(id)
        if player.club != self.club:
            raise NotFound("player", id)
        return player
