"""For load balancers and monitors."""

import anyio
from litestar import Response, Router, get, head
from msgspec import Struct

from showhand.adapters.http.call import Call, admin_only
from showhand.adapters.http.metrics import Metrics
from showhand.adapters.http.problems import DATABASE_AWAY, Denied, stopping

_PATIENCE_SECONDS = 3.0
_PROBES = 64


class Health(Struct):
    status: str


def health_routes(metrics: Metrics) -> Router:
    probes = anyio.Semaphore(_PROBES)  # a flood of them must not fill the writer's queue

    async def probe(request: Call) -> None:
        if request.site.closed:
            raise stopping()
        with anyio.move_on_after(_PATIENCE_SECONDS):
            async with probes:
                return await request.engine.ping()
        raise Denied(503, "try_again", DATABASE_AWAY, wait=1)

    @get("/healthz")
    async def health(request: Call) -> Health:
        """Answer 200 only if moves can be stored just now."""
        await probe(request)
        return Health("ok")

    @head("/healthz", include_in_schema=False)
    async def health_without_a_body(request: Call) -> None:
        await probe(request)

    @get("/metrics", before_request=admin_only, opt={"text/plain": str})
    async def prometheus() -> Response[bytes]:
        """This server's metrics, in Prometheus's text format."""
        return Response(metrics.text(), media_type="text/plain; version=0.0.4")

    return Router("/", tags=["Site"], route_handlers=[health, health_without_a_body, prometheus])
