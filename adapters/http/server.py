"""The life of `showhand serve`: check, listen, open the database, serve, and stop."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from typing import Any, TypeVar

import anyio

from showhand import Engine, InvalidInput
from showhand.adapters.http.listening import open_port
from showhand.adapters.http.logs import start_logging
from showhand.adapters.http.site import FRONTEND
from showhand.adapters.http.website import Website
from showhand.adapters.serving.config import Config
from showhand.adapters.serving.frontends import Frontend, Host, load_frontends, run_frontends
from showhand.adapters.text.rewording import reword

logger = logging.getLogger("showhand")

T = TypeVar("T")

_STOP_SECONDS = 9  # Docker kills a process ten seconds after asking it to stop
_YOUNG_OBJECTS = 50_000


def serve(database: str, config: Config, *, rate_limits: bool = True) -> None:
    """Serve until SIGTERM or Ctrl-C. A bad setting or a taken port stops it before it stores."""
    if FRONTEND in config.chat:  # its outages would be taken for the web table's
        raise InvalidInput(
            "chat.{frontend}: the web table has this name, so choose another",
            key="frontend_name_taken",
            frontend=FRONTEND,
        )
    reword(config.extras.messages)
    frontends = load_frontends(config.chat)
    engine = Engine(database, settings=config.settings, frontend=FRONTEND, bots=config.bots)
    routes = [route for frontend in frontends for route in frontend.routes()]
    website = Website(engine, config, rate_limits=rate_limits, routes=routes)
    with open_port(config.server.host, config.server.port) as listener:
        start_logging(config.server.log_format)
        _allow_many_sockets()
        if not run_loop(_run(engine, website, listener, frontends, config)):
            sys.exit(1)


def run_loop(main: Coroutine[Any, Any, T]) -> T:
    """Run `main` on uvloop, where that is installed."""
    try:
        from uvloop import new_event_loop
    except ImportError:
        return asyncio.run(main)
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        return runner.run(main)


def calm_the_collector() -> None:
    """By default it would walk each request again and again while that waits for its commit."""
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)


async def _run(
    engine: Engine,
    website: Website,
    listener: socket.socket,
    frontends: Sequence[Frontend],
    config: Config,
) -> bool:
    """Serve until asked to stop, which gives True, or until the engine dies."""
    async with engine, config.extras.following(engine):
        url = await website.listen(listener)
        stop = _hear_signals()
        death = asyncio.create_task(_stop_if_the_engine_dies(engine, stop))
        calm_the_collector()
        async with anyio.create_task_group() as tasks:
            host = Host(engine, config.server.public_url, tuple(config.bots), config.extras.words)
            tasks.start_soon(run_frontends, frontends, host)
            logger.info("serving", extra={"facts": {"url": url}})
            await stop.wait()
            logger.info("stopping")
            await website.close()
            tasks.cancel_scope.cancel()
    died = await death
    logger.info("stopped")
    return not died


async def _stop_if_the_engine_dies(engine: Engine, stop: asyncio.Event) -> bool:
    """Whether it died. The process must then end, so that its supervisor can start it again."""
    try:
        await engine.wait_closed()
    except Exception as error:
        logger.error("the engine has died", exc_info=error.__cause__ or error)
        _limit_the_stop()
        stop.set()
        return True
    return False


def _hear_signals() -> asyncio.Event:
    """An event that SIGTERM or Ctrl-C sets."""
    loop, heard = asyncio.get_running_loop(), asyncio.Event()

    def hear(*_: object) -> None:
        _limit_the_stop()
        if not loop.is_closed():
            loop.call_soon_threadsafe(heard.set)

    for name in (signal.SIGINT, signal.SIGTERM):
        signal.signal(name, hear)
    return heard


def _limit_the_stop() -> None:
    """End the process soon, whatever hangs. All that was answered is committed already."""

    def give_up() -> None:
        logger.error("not stopped after %d s, so ending at once", _STOP_SECONDS)
        os._exit(1)

    timer = threading.Timer(_STOP_SECONDS, give_up)
    timer.daemon = True
    timer.start()


def _allow_many_sockets() -> None:
    """Each stream is an open file, and the usual allowance of 1,024 is soon spent."""
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
