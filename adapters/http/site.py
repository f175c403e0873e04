"""What every request shares: the engine, the web's own club, and this server's limits."""

import anyio

from showhand import LEVELS, Engine
from showhand.adapters.http.limits import Limiter
from showhand.adapters.serving.config import Config

FRONTEND = "web"  # also the key of its club


class Site:
    def __init__(self, engine: Engine, config: Config, *, rate_limits: bool) -> None:
        self.engine = engine
        self.config = config
        self.bots = (*LEVELS, *config.bots)
        self.limiter = Limiter(config.limits, config.server.trusted_proxies, enforced=rate_limits)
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
