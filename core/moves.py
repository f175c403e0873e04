"""What a player can say, and what they may say now."""

from typing import Annotated, Literal, get_args

from msgspec import field

from showhand.core.checks import check_text
from showhand.core.errors import InvalidInput
from showhand.core.values import Value, about

Bet = Literal["fold", "check", "call", "raise", "allin"]
Choice = Literal["keep", "swap"]
MoveKind = Literal["fold", "check", "call", "raise", "allin", "keep", "swap", "ready"]

MAX_CUT_BYTES = 256
_KINDS = get_args(MoveKind)


class Move(Value, frozen=True):
    """`amount` is the N of a raise. With a call or an all-in it is the price that was agreed to."""

    kind: Annotated[MoveKind, about("Which move it is.")]
    amount: Annotated[int | None, about("A raise's N, or the price that was agreed to.")] = None
    cut: Annotated[str | None, about("Goes with `ready`. Null in a view.")] = None


class Options(Value, frozen=True, omit_defaults=True):
    """The moves open to one seat. It is false when there are none."""

    fold: Annotated[bool, about("Whether the viewer may fold.")] = False
    check: Annotated[bool, about("Whether the viewer may check.")] = False
    call: Annotated[int | None, about("The chips that a call puts in.")] = None
    raise_: Annotated[
        tuple[int, int] | None, about("The least and greatest `amount`, on top of a call.")
    ] = field(default=None, name="raise")
    allin: Annotated[int | None, about("The chips that going all in puts in.")] = None
    keep: Annotated[bool, about("Whether the viewer may keep their hole card.")] = False
    swap: Annotated[bool, about("Whether they may swap it for the card just drawn.")] = False
    ready: Annotated[bool, about("Whether the viewer has yet to say that they are ready.")] = False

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
