"""How much one player, or one address, may ask of this server."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from time import monotonic

from cachetools import LRUCache

from showhand import Player
from showhand.adapters.http.problems import Denied
from showhand.adapters.serving.config import Limits

_BURST_SECONDS = 10
_HOUR = 3600
_DAY = 24 * _HOUR
_CODE_SECONDS = 300  # how long a sign-in code lasts
_CUTS_A_HAND = 20
_REPORTS_A_MINUTE = 10
_COACHING_A_MINUTE = 30
_MAX_CLIENTS = 50_000


class Rate:
    """A leaky bucket for each client: `count` at once, and then `count` every `seconds`."""

    def __init__(self, name: str, count: int, seconds: float, *, enforced: bool = True) -> None:
        self._name = name
        self._cost = seconds / count if enforced else 0.0
        self._seconds = seconds
        self._empty_at: LRUCache[str, float] = LRUCache(_MAX_CLIENTS)

    def wait(self, client: str) -> float:
        """How long until the client may come again. Above 0, they are over the limit."""
        return self._backlog(client) - self._seconds

    def denial(self, client: str) -> Denied:
        return Denied(
            429,
            "rate_limited",
            "this is past the limit {limit}; slow down",
            key="rate_limited",
            limit=self._name,
            wait=max(self.wait(client), 0),
        )

    def check(self, client: str) -> None:
        if self.wait(client) > 0:
            raise self.denial(client)

    def count(self, client: str) -> None:
        self._empty_at[client] = self._backlog(client) + monotonic()

    def spend(self, client: str) -> None:
        self.check(client)
        self.count(client)

    def _backlog(self, client: str) -> float:
        """How long the bucket would take to empty, with one more in it."""
        return max(self._empty_at.get(client, 0.0) - monotonic(), 0.0) + self._cost


class Share:
    """A limit on what is stored, for each player and for each address."""

    def __init__(self, players: Rate, addresses: Rate) -> None:
        self._players = players
        self._addresses = addresses

    def allows(self, player: str, address: str) -> bool:
        return max(self._players.wait(player), self._addresses.wait(address)) <= 0

    def denial(self, player: str, address: str) -> Denied:
        if self._addresses.wait(address) > self._players.wait(player):
            return self._addresses.denial(address)
        return self._players.denial(player)

    def count(self, player: str, address: str) -> None:
        self._addresses.count(address)
        self._players.count(player)

    def spend(self, player: str, address: str) -> None:
        if not self.allows(player, address):
            raise self.denial(player, address)
        self.count(player, address)

    def spend_between_hands(self, player: Player, address: str) -> None:
        """Each hand that a player finishes gives them a new bucket, so play is never held up."""
        self.spend(f"{player.id} {player.hands}", address)


class Limiter:
    """Without `enforced`, only the server's total of streams is limited."""

    def __init__(self, limits: Limits, proxies: Sequence[str] = (), *, enforced: bool) -> None:
        def rate(setting: str, seconds: int, burst: int = 1) -> Rate:
            count = getattr(limits, setting)
            return Rate(setting, count * burst, seconds * burst, enforced=enforced)

        def share(setting: str, seconds: int) -> Share:
            return Share(rate(f"player_{setting}", seconds), rate(f"address_{setting}", seconds))

        self.players = rate("player_requests_per_second", 1, _BURST_SECONDS)
        self.strangers = rate("address_requests_per_second", 1, _BURST_SECONDS)
        self.bad_tokens = rate("address_requests_per_second", 1, _BURST_SECONDS)
        self.sign_ups = rate("address_sign_ups_per_hour", _HOUR)
        self.logins = rate("address_logins", _CODE_SECONDS)
        self.cuts = Rate("cuts_per_hand", _CUTS_A_HAND, _HOUR, enforced=enforced)
        self.reports = Rate("reports_per_minute", _REPORTS_A_MINUTE, 60, enforced=enforced)
        self.coaching = Rate("coaching_per_minute", _COACHING_A_MINUTE, 60, enforced=enforced)
        self.tables = share("tables_per_hour", _HOUR)
        self.seatings = share("seatings_per_hour", _HOUR)
        self.keys = share("keys_per_day", _DAY)
        self.refusals = share("refusals_per_hour", _HOUR)
        self.streams = 0
        self._limits = limits
        self._proxies = [ip_network(proxy) for proxy in proxies]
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
                "the server has no room for a stream",
                key="server_full",
                wait=5,
            )
        own = self._place(player, limits.player_streams) if player else nullcontext()
        with self._place(address, limits.address_streams), own:
            self.streams += 1
            try:
                yield
            finally:
                self.streams -= 1

    def slow(self, peer: str) -> AbstractContextManager[None]:
        """Hold one of the places for a request that is slow to arrive. A proxy speaks for many."""
        if peer and any(ip_address(peer) in proxy for proxy in self._proxies):
            return nullcontext()
        return self._place(f"slow {network_of(peer)}", self._limits.address_slow_requests)

    @contextmanager
    def _place(self, client: str, most: int) -> Iterator[None]:
        if self._enforced and self._open[client] >= most:
            raise Denied(
                429,
                "too_many_streams",
                "at most {most} streams at once",
                key="too_many_streams",
                most=most,
                wait=5,
            )
        self._open[client] += 1
        try:
            yield
        finally:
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
