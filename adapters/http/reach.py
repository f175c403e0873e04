"""For `showhand doctor`: whether the public address leads to this server, and carries streams."""

from http.client import HTTPException
from urllib.error import URLError
from urllib.request import ProxyHandler, Request, build_opener

import anyio
import msgspec

from showhand import InvalidInput, Sentence, TryAgain

_PATIENCE_SECONDS = 5
_MAX_ANSWER = 64 * 1024


class _Site(msgspec.Struct):
    club: str  # random, so it tells one database's servers from all others


async def check_public_url(public_url: str, server: str) -> str:
    """Say that `public_url` and the local address `server` are one site, or raise the cure.

    `TryAgain` means that our own server is not running, so that nothing could be compared.
    """
    try:
        ours = await _site_at(server)
    except InvalidInput:
        raise TryAgain(
            "start the server at {server} to check {public_url}",
            key="server_not_started",
            server=server,
            public_url=public_url,
        ) from None
    cure = Sentence(
        "make your proxy or tunnel forward it to {server}", key="forward_to_server", server=server
    )
    try:
        theirs = await _site_at(public_url)
    except InvalidInput as error:
        raise InvalidInput(
            "{public_url} {error}; {cure}",
            key="url_astray",
            public_url=public_url,
            error=error,
            cure=cure,
        ) from None
    if theirs != ours:
        raise InvalidInput(
            "{public_url} leads to another showhand server; {cure}",
            key="url_of_another_server",
            public_url=public_url,
            cure=cure,
        )
    try:
        await _read(f"{public_url}/v1/site/pulse", "POST", 1)
    except InvalidInput:
        raise InvalidInput(
            "{public_url} holds streams back, so the page would stay offline; "
            "turn off your proxy's buffering of answers",
            key="url_holds_streams",
            public_url=public_url,
        ) from None
    return Sentence("{public_url} leads to this server", key="url_works", public_url=public_url)


async def _site_at(address: str) -> _Site:
    try:
        return msgspec.json.decode(
            await _read(f"{address}/v1/site", "GET", _MAX_ANSWER), type=_Site
        )
    except msgspec.DecodeError:
        raise InvalidInput("answers, but not as showhand does", key="not_showhand") from None


async def _read(url: str, method: str, most: int) -> bytes:
    def fetch() -> bytes:
        # Players do not come through this machine's proxy, so the check does not either.
        opener = build_opener(ProxyHandler({}))
        with opener.open(Request(url, method=method), timeout=_PATIENCE_SECONDS) as answer:
            return bytes(answer.read(most))

    try:
        return await anyio.to_thread.run_sync(fetch, abandon_on_cancel=True)
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else type(error).__name__
        raise InvalidInput("cannot be reached ({cause})", key="unreachable", cause=cause) from None
