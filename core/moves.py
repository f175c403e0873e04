"""What a player can say, and what they may say now."""

from typing import Literal, get_args

from msgspec import field

from showhand.core.checks import check_text
from showhand.core.errors import InvalidInput
from showhand.core.values import Value

Bet = Literal["fold", "check", "call", "raise", "allin"]
Choice = Literal["keep", "swap"]
MoveKind = Literal["fold", "check", "call", "raise", "allin", "keep", "swap", "ready"]

MAX_CUT_BYTES = 256
_KINDS = get_args(MoveKind)


class Move(Value, frozen=True):
    """`amount` is the N of a raise. With a call or an all-in it is the price that was agreed to."""

    kind: MoveKind
    amount: int | None = None
    cut: str | None = None  # with "ready"


class Options(Value, frozen=True, omit_defaults=True):
    """The moves open to one seat. It is false when there are none."""

    fold: bool = False
    check: bool = False
    call: int | None = None  # the chips that it puts in
    raise_: tuple[int, int] | None = field(default=None, name="raise")  # least and greatest N
    allin: int | None = None  # the chips that it puts in
    keep: bool = False
    swap: bool = False
    ready: bool = False

    def __bool__(self) -> bool:
        return self.fold or self.keep or self.ready


def check_move(move: Move) -> Move:
    """Refuse what is no move at all. Whether it is legal is for the hand to say."""
    if not isinstance(move, Move) or move.kind not in _KINDS:
        raise InvalidInput(
            "a move is one of: {choices}", key="unknown_move", choices=", ".join(_KINDS)
        )
    if move.amount is not None and type(move.amount) is not int:
        raise InvalidInput("an amount is a whole number", key="amount_not_whole")
    if move.cut is not None:
        check_text("a cut", move.cut, MAX_CUT_BYTES)
    return move
