"""The limit on what a player, or an address, can make us keep by sending an `Idempotency-Key`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from showhand import Refused
from showhand.adapters.http.call import Visit
from showhand.adapters.http.problems import Denied


@asynccontextmanager
async def limited(visit: Visit, method: str) -> AsyncIterator[None]:
    """Refusals are cheap to get, so they have a small limit of their own.

    Past that, a request is still tried, so that a nuisance at the same address stops nobody's
    move. Only if it is refused does it get 429, and nothing is kept of it.
    """
    player, once = visit.viewer, visit.once
    engine, limiter = visit.site.engine, visit.site.limiter
    if not (player and once and method == "POST"):
        yield
        return
    try:
        limiter.keys.spend(player, visit.address)
    except Denied:
        if not await engine.receipt(player, once):  # a repeat always gets its first answer
            raise
    visit.keep_refusal = limiter.refusals.allows(player, visit.address)
    try:
        yield
    except Refused:
        if visit.keep_refusal:
            limiter.refusals.count(player, visit.address)
        elif not await engine.receipt(player, once):
            raise limiter.refusals.denial(player, visit.address) from None
        raise
