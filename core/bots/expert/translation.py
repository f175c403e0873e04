"""The strategy knows a few stakes and caps. This finds the ones nearest to those at the table."""

from functools import lru_cache
from math import log

from showhand.core.bots.expert.spots import Spot
from showhand.core.bots.expert.strategy import Chart, Node, stored_strategy

# What a difference counts for, beside the logarithm of the ratio of two stakes.
_OTHER_RAISER = 0.4
_HEADROOM = 0.5


@lru_cache(maxsize=4096)
def translate(room: str, cap: float, spot: Spot) -> tuple[Chart, list[tuple[Node | None, float]]]:
    """The chart to play by, and the one or two of its nodes to follow, each with its share.

    A bet between two known sizes is answered as a blend of both, by the pseudo-harmonic mapping
    of Ganzfried and Sandholm. Below the smallest size lies a bet of nothing, and where that has no
    node, None stands for simply calling it.
    """
    chart = _nearest_chart(room, cap)
    alike = [n for n in chart.nodes if n.spot.stage == spot.stage and n.spot.role == spot.role]

    def distance(node: Node) -> float:
        known = node.spot
        return (
            _apart(known.floor, spot.floor)
            + _apart(known.mine, spot.mine)
            + _HEADROOM * _apart(chart.cap / known.mine - 1, cap / spot.mine - 1)
            + _OTHER_RAISER * (known.raiser != spot.raiser)
        )

    price = _price(spot)
    nearest = min([node for node in alike if bool(_price(node.spot)) == bool(price)], key=distance)
    if not price:
        return chart, [(nearest, 1.0)]
    sizes = {_price(node.spot): node for node in alike if node.spot[:-1] == nearest.spot[:-1]}
    above = min([size for size in sizes if size >= price], default=max(sizes))
    if above <= price:
        return chart, [(sizes[above], 1.0)]
    below = max([size for size in sizes if size < price], default=0.0)
    share = (above - price) * (1 + below) / ((above - below) * (1 + price))
    return chart, [(sizes.get(below), share), (sizes[above], 1 - share)]


def nearest_payoffs(room: str, cap: float, stake: float) -> list[list[float]]:
    """A chart's payoffs for the stake that is nearest as a share of the cap, in base units."""
    chart = _nearest_chart(room, cap)
    nearest = min(chart.payoffs, key=lambda known: _apart(known / chart.cap, stake / cap))
    return [[min(stake * times, cap) for times in row] for row in chart.payoffs[nearest]]


def _nearest_chart(room: str, cap: float) -> Chart:
    charts = [chart for chart in stored_strategy().charts if chart.room == room]
    return min(charts, key=lambda chart: _apart(chart.cap, cap))


def _price(spot: Spot) -> float:
    """What is owed, as a share of the pot that was bet into."""
    return (spot.theirs - spot.mine) / (2 * spot.mine)


def _apart(one: float, other: float) -> float:
    return abs(log(one / other))
