"""The web table, for a host that has an `Engine` of its own. `__all__` is all of it."""

from collections.abc import Sequence

from showhand import Engine
from showhand.adapters.http.website import Website
from showhand.adapters.serving.config import server_config

__all__ = ["WebTable"]


class WebTable(Website):
    """The web page and the HTTP API over a running `Engine`.

    Mount it at the root of an address as an ASGI application, or let it `listen` on a port, and
    `close` it before the engine. The arguments are as under `[server]` in the configuration.
    """

    def __init__(
        self,
        engine: Engine,
        *,
        public_url: str | None = None,
        admin_token: str | None = None,
        cors_origins: Sequence[str] = (),
        trusted_proxies: Sequence[str] = (),
        rate_limits: bool = True,
    ) -> None:
        config = server_config(
            public_url=public_url,
            admin_token=admin_token,
            cors_origins=cors_origins,
            trusted_proxies=trusted_proxies,
        )
        super().__init__(engine, config, rate_limits=rate_limits)
