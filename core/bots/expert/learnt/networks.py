"""The form in which the networks are stored, and running one in plain Python."""

from functools import cache
from importlib.resources import files
from operator import mul

from msgspec import Struct, msgpack

STORED = files(__package__) / "networks.msgpack"


class Layer(Struct, frozen=True, array_like=True):
    weights: tuple[tuple[float, ...], ...]  # by output
    biases: tuple[float, ...]


Network = tuple[Layer, ...]


class Networks(Struct, frozen=True, array_like=True):
    """By stage. Each takes a situation's figures, and gives a number for each choice."""

    policies: tuple[Network, ...]  # the logarithm of its chance, but for a constant
    critics: tuple[Network, ...]  # what it brings, over and above folding


def run(network: Network, figures: list[float]) -> list[float]:
    for depth, layer in enumerate(network):
        inputs = [figure if figure > 0 else 0.0 for figure in figures] if depth else figures
        rows = zip(layer.weights, layer.biases, strict=True)
        figures = [sum(map(mul, weights, inputs), bias) for weights, bias in rows]
    return figures


@cache
def stored_networks() -> Networks:
    return msgpack.decode(STORED.read_bytes(), type=Networks)
