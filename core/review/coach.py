"""Advice before a move, and the review of a hand that is over. Both are plain JSON."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Literal, TypedDict

from showhand.core.errors import accepted
from showhand.core.hand.events import Acted, Chose, Event, Forced
from showhand.core.hand.evolve import evolve, fold
from showhand.core.hand.views import View, view
from showhand.core.moves import Move, MoveKind
from showhand.core.refusals import Refusal
from showhand.core.review.appraisal import Appraisal
from showhand.core.review.reasons import (
    Reason,
    reason_for_advice,
    reason_for_fault,
    reason_for_fine,
)

Grade = Literal["fine", "slip", "mistake"]

# The least loss that earns a grade: so many base units, and such a share of the pot.
_SLIP = (1.0, 0.03)
_MISTAKE = (3.0, 0.12)


class Advice(TypedDict):
    """What the expert would do at one decision."""

    chance: float  # of winning a showdown against those still in
    best: MoveKind  # what the expert does most often
    best_amount: int | None  # the N of a raise
    reason: Reason  # the `key` of a sentence in the message catalogue, and its `facts`


class GradedMove(Advice):
    """One move, judged, with the reason for its grade. Nothing here depends on what came after."""

    move: MoveKind
    amount: int | None
    forced: Forced | None
    loss: float  # in chips, and 0 for a move that is fine
    grade: Grade  # fine, slip or mistake
    card: int  # how many cards the player had


class Review(TypedDict):
    """One player's decisions in a finished hand, judged."""

    decisions: list[GradedMove]
    loss: float  # the sum of their losses
    costliest: int | None  # the index of a decision, unless all are fine
    summary: Reason  # it alone looks at the result, to say when a good decision lost


def advise(view: View) -> Advice:
    """What the expert would do in the viewer's place, and why. It must be their turn."""
    accepted(_nothing_to_decide(view))
    seen = Appraisal(view)
    return _advice(seen, reason_for_advice(seen))


def objection_to_hint(view: View) -> Refusal | None:
    if view.seat is not None and not view.hints:
        return Refusal("no_hints")
    return _nothing_to_decide(view)


def objection_to_review(view: View) -> Refusal | None:
    if view.void_reason:
        return Refusal("hand_void")
    if view.seat is None:
        return Refusal("not_your_hand")
    return None if view.over else Refusal("hand_unfinished")


def review(events: Sequence[Event], player: str) -> Review:
    """Judge each of a player's moves in a finished hand."""
    decisions = list(_decisions(events, player))
    losses = [decision["loss"] for decision in decisions]
    loss, end = round(sum(losses, 0.0), 1), view(fold(events), player)
    assert end.result and end.seat is not None
    outdrawn = not end.seats[end.seat].folded and end.result.winner != end.seat
    key = "costly" if loss else "clean"
    if not decisions:
        key = "empty"
    elif outdrawn and decisions[-1]["grade"] == "fine":
        key += "_unlucky"
    return Review(
        decisions=decisions,
        loss=loss,
        costliest=losses.index(max(losses)) if loss else None,
        summary=Reason(key=f"review.summary.{key}", facts={"loss": round(loss) or ceil(loss)}),
    )


def judge(seen: Appraisal, move: Move) -> tuple[Grade, float]:
    """A move's grade, and its loss. A loss too small to be sure of counts as none."""
    loss, view = seen.loss(move), seen.view
    slip, mistake = (max(n * view.rules.base, share * view.pot) for n, share in (_SLIP, _MISTAKE))
    if loss >= mistake or seen.is_blunder(move):
        return "mistake", round(loss, 1)
    return ("slip", round(loss, 1)) if loss >= slip else ("fine", 0.0)


def _nothing_to_decide(view: View) -> Refusal | None:
    if view.status != "playing":
        return Refusal("hand_over" if view.over else "not_started")
    if not view.options:
        return Refusal("not_seated" if view.seat is None else "not_your_turn")
    return None


def _decisions(events: Sequence[Event], player: str) -> Iterator[GradedMove]:
    state = fold(events[:1])
    for event in events[1:]:
        if isinstance(event, Acted | Chose) and state.players[event.seat] == player:
            yield _decision(Appraisal(view(state, player)), event)
        state = evolve(state, event)


def _decision(seen: Appraisal, made: Acted | Chose) -> GradedMove:
    if isinstance(made, Chose):
        move = Move(made.choice)
    else:
        move = Move(made.move, made.raised if made.move == "raise" else None)
    grade, loss = judge(seen, move)
    reason = (reason_for_fine if grade == "fine" else reason_for_fault)(seen, move)
    return GradedMove(
        move=move.kind,
        amount=move.amount,
        **_advice(seen, reason),
        loss=loss,
        grade=grade,
        forced=made.forced,
        card=seen.view.card,
    )


def _advice(seen: Appraisal, reason: Reason) -> Advice:
    best = seen.best
    return Advice(chance=seen.chance, best=best.kind, best_amount=best.amount, reason=reason)
