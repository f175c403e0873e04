"""How much one player, or one address, may ask of this server."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from time import monotonic

from showhand import Player, Sentence
from showhand.adapters.http.problems import Denied
from showhand.adapters.serving.config import Limits

_BURST_SECONDS = 10
_HOUR = 3600
_CODE_SECONDS = 300  # how long a sign-in code lasts
_CUTS_A_HAND = 20
_REPORTS_A_MINUTE = 10
_MAX_CLIENTS = 50_000


class Rate:
    """A leaky bucket for each client: `count` at once, and then `count` every `seconds`."""

    def __init__(self, what: str, count: int, seconds: float, *, enforced: bool = True) -> None:
        self._what = what
        self._cost = seconds / count if enforced else 0.0
        self._seconds = seconds
        self._empty_at: dict[str, float] = {}

    def check(self, client: str) -> float:
        """Refuse a client that is over the limit. For others, when their bucket would empty."""
        now = monotonic()
        empty_at = max(self._empty_at.get(client, now), now) + self._cost
        if (wait := empty_at - now - self._seconds) > 0:
            raise Denied(
                429,
                "rate_limited",
                Sentence("too many {what}; slow down", key="too_many_requests", what=self._what),
                wait=wait,
            )
        return empty_at

    def spend(self, client: str) -> None:
        empty_at = self.check(client)
        if self._empty_at.pop(client, None) is None and len(self._empty_at) >= _MAX_CLIENTS:
            del self._empty_at[next(iter(self._empty_at))]  # whoever has been quiet the longest
        self._empty_at[client] = empty_at


class Churn:
    """A limit on what is stored though no hand is played, for each player and each address."""

    def __init__(self, what: str, player: int, address: int, *, enforced: bool) -> None:
        self._players = Rate(what, player, _HOUR, enforced=enforced)
        self._addresses = Rate(what, address, _HOUR, enforced=enforced)

    def spend(self, player: Player, address: str) -> None:
        """Each hand that a player finishes gives them a new bucket, so play is never held up."""
        since_last_hand = f"{player.id} {player.hands}"
        self._addresses.check(address)
        self._players.spend(since_last_hand)
        self._addresses.spend(address)


class Limiter:
    """Without `enforced`, only the server's total of streams is limited."""

    def __init__(self, limits: Limits, *, enforced: bool) -> None:
        def per_second(what: str, count: int) -> Rate:
            return Rate(what, count * _BURST_SECONDS, _BURST_SECONDS, enforced=enforced)

        self.players = per_second("requests", limits.player_requests_per_second)
        self.strangers = per_second("requests", limits.address_requests_per_second)
        self.bad_tokens = per_second("bad tokens", limits.address_requests_per_second)
        sign_ups = limits.address_sign_ups_per_hour
        self.sign_ups = Rate("new players", sign_ups, _HOUR, enforced=enforced)
        self.logins = Rate("codes", limits.address_logins, _CODE_SECONDS, enforced=enforced)
        self.cuts = Rate("cuts", _CUTS_A_HAND, _HOUR, enforced=enforced)
        self.reports = Rate("reports", _REPORTS_A_MINUTE, 60, enforced=enforced)
        tables = limits.player_tables_per_hour, limits.address_tables_per_hour
        self.tables = Churn("new tables", *tables, enforced=enforced)
        seatings = limits.player_seatings_per_hour, limits.address_seatings_per_hour
        self.seatings = Churn("comings and goings", *seatings, enforced=enforced)
        self.streams = 0
        self._limits = limits
        self._enforced = enforced
        self._open: Counter[str] = Counter()

    @contextmanager
    def stream(self, player: str | None, address: str) -> Iterator[None]:
        """Hold one of the places for an open stream."""
        limits = self._limits
        if self.streams >= limits.streams:
            raise Denied(
                503,
                "too_many_streams",
                Sentence("the server has no room for a stream", key="server_full"),
                wait=5,
            )
        shares = {address: limits.address_streams}
        if player:
            shares[player] = limits.player_streams
        for client, most in shares.items():
            if self._enforced and self._open[client] >= most:
                raise Denied(
                    429,
                    "too_many_streams",
                    Sentence("at most {most} streams at once", key="too_many_streams", most=most),
                    wait=5,
                )
        self._open.update(iter(shares))
        self.streams += 1
        try:
            yield
        finally:
            self.streams -= 1
            for client in shares:
                self._open[client] -= 1
                if not self._open[client]:
                    del self._open[client]


@lru_cache(4096)
def network_of(host: str) -> str:
    """What counts as one address. An IPv6 customer has a whole /64 to choose from."""
    try:
        address = ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host
