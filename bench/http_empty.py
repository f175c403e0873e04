"""The yardstick of `bench.http`: one empty Litestar route, served as `showhand serve` serves."""

import sys

import anyio
from litestar import Litestar, get

from showhand.adapters.http.limits import Limiter
from showhand.adapters.http.listening import Listening, open_port
from showhand.adapters.http.server import calm_the_collector, run_loop
from showhand.adapters.serving.config import Limits


@get("/")
async def empty() -> None:
    return None


async def serve(port: int) -> None:
    app = Litestar([empty], logging_config=None, openapi_config=None)
    Listening(app, open_port("127.0.0.1", port), Limiter(Limits(), enforced=False))
    calm_the_collector()
    await anyio.sleep_forever()


if __name__ == "__main__":
    run_loop(serve(int(sys.argv[1])))
