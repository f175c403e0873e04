"""The numbered actions of an agent. They are the same at every table."""

from operator import index
from typing import SupportsIndex

from showhand.core.bots.plays import ALLIN, CALL, CHECK, FOLD, KEEP, SWAP
from showhand.core.errors import InvalidInput
from showhand.core.hand.views import View
from showhand.core.moves import Move, Options

ACTIONS = (
    "fold",
    "check",
    "call",
    "allin",
    "keep",
    "swap",
    "raise_least",
    "raise_half_pot",
    "raise_pot",
    "raise_most",
)

_PLAIN_MOVES = (FOLD, CHECK, CALL, ALLIN, KEEP, SWAP)


def legal_actions(options: Options) -> tuple[bool, ...]:
    call, allin, raising = bool(options.call), bool(options.allin), bool(options.raise_)
    return (options.fold, options.check, call, allin, options.keep, options.swap) + (raising,) * 4


def move_of(action: SupportsIndex | None, view: View) -> Move:
    """The move that an action stands for. An action that is not legal now is refused."""
    options = view.options
    legal = legal_actions(options)
    try:
        number = index(action)  # type: ignore[arg-type]
    except TypeError:
        raise _refusal(f"an action is a whole number, not {action!r:.40}", legal) from None
    if not 0 <= number < len(ACTIONS):
        raise _refusal(f"there is no action {number}", legal)
    if not legal[number]:
        raise _refusal(f"action {number} ({ACTIONS[number]}) is illegal now", legal)
    if number < len(_PLAIN_MOVES):
        return _PLAIN_MOVES[number]

    assert options.raise_
    least, most = options.raise_
    pot = view.pot + (options.call or 0)
    amount = (least, pot // 2, pot, most)[number - len(_PLAIN_MOVES)]
    return Move("raise", max(least, min(most, amount // least * least)))


def _refusal(problem: str, legal: tuple[bool, ...]) -> InvalidInput:
    choices = [f"{number} ({name})" for number, name in enumerate(ACTIONS) if legal[number]]
    return InvalidInput(f"{problem}; the legal actions are {', '.join(choices)}")
