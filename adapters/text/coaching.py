"""A review and a hint as plain sentences."""

from showhand.adapters.text.languages import Say
from showhand.core.moves import MoveKind
from showhand.core.review.coach import Advice, GradedMove
from showhand.core.review.reasons import Reason


def describe_reason(say: Say, reason: Reason) -> str:
    """One sentence: the reason of a decision or of advice, or a review's summary."""
    return say(reason["key"], **reason["facts"])


def show_move(say: Say, kind: MoveKind, amount: int | None) -> str:
    """A move as it would be typed: `call`, `raise 5`."""
    return say(f"move.{kind}") if amount is None else say("option.raise", least=amount)


def describe_advice(say: Say, advice: Advice) -> str:
    best = show_move(say, advice["best"], advice["best_amount"])
    return say("advice.line", best=best, reason=describe_reason(say, advice["reason"]))


def describe_decision(say: Say, decision: GradedMove) -> str:
    """The move, its grade and the reason, and for a fault its cost and the better move."""
    return say(
        "review.line.fine" if decision["grade"] == "fine" else "review.line.fault",
        card=decision["card"],
        move=show_move(say, decision["move"], decision["amount"]),
        grade=say(f"review.grade.{decision['grade']}"),
        reason=describe_reason(say, decision["reason"]),
        loss=f"{decision['loss']:.1f}".removesuffix(".0"),
        best=show_move(say, decision["best"], decision["best_amount"]),
    )
