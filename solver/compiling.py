"""Numba's decorators, in a form that keeps a function's type."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
import numba.extending

F = TypeVar("F", bound=Callable[..., object])

_njit: Any = numba.njit
_register: Any = numba.extending.register_jitable


def compiled(function: F) -> F:
    return cast("F", _njit(function))


def inlined(function: F) -> F:
    """For an inner loop that makes no array. Counting references would take most of its time."""
    options = {"fastmath": True, "error_model": "numpy", "forceinline": True, "_nrt": False}
    return cast("F", _njit(**options)(function))


def share_with_numba(*modules: ModuleType) -> None:
    """Let compiled code call the plain functions of these modules, which stay as they are."""
    for module in modules:
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                _register(function)
