"""For load balancers and monitors."""

import anyio
from litestar import Response, Router, get
from msgspec import Struct

from showhand import TryAgain
from showhand.adapters.http.call import Call
from showhand.adapters.http.metrics import Metrics

_PATIENCE_SECONDS = 3.0
_PROBES = 64


class Health(Struct):
    status: str


def health_routes(metrics: Metrics) -> Router:
    probes = anyio.Semaphore(_PROBES)  # a flood of them must not fill the writer's queue

    @get("/healthz")
    async def health(request: Call) -> Health:
        """Answer 200 only if the database can be written just now."""
        if request.site.closed:
            raise TryAgain("the server is stopping")
        with anyio.move_on_after(_PATIENCE_SECONDS):
            async with probes:
                await request.engine.ping()
            return Health("ok")
        raise TryAgain("the database is not answering")

    @get("/metrics", opt={"text/plain": str})
    async def prometheus() -> Response[bytes]:
        """This server's metrics, in Prometheus's text format."""
        return Response(metrics.text(), media_type="text/plain; version=0.0.4")

    return Router("/", tags=["Site"], route_handlers=[health, prometheus])
