"""Numba's decorators, in a form that keeps a function's type."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., object])

_njit: Any = numba.njit


def compiled(function: F) -> F:
    return cast("F", _njit(function))


def inlined(function: F) -> F:
    """For an inner loop that makes no array. Counting references would take most of its time."""
    options = {"fastmath": True, "error_model": "numpy", "forceinline": True, "_nrt": False}
    return cast("F", _njit(**options)(function))
