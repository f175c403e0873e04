"""`showhand.review`: what a player should have done, from their own record of a hand."""

from showhand.adapters.library.verification import Document, as_record, replayed
from showhand.adapters.text.languages import Say
from showhand.core.errors import InvalidInput
from showhand.core.proof.record import Record
from showhand.core.review import coach


def review(document: Document) -> coach.Review:
    """Judge each of the viewer's moves in a record, from what they could see at that moment.

    A record that was changed raises `FlawedRecord`. A public one, or one of a hand that was not
    played to its end, raises `InvalidInput`.
    """
    return reviewed(Say(), as_record(document))


def reviewed(say: Say, record: Record) -> coach.Review:
    if record.result is None and record.void_reason is None:
        raise InvalidInput(
            "this hand is not over, so it has no review yet", key="review_unfinished"
        )
    events = replayed(say, record)
    if record.void_reason:
        raise InvalidInput("this hand was void, so it has no review", key="review_void")
    if record.viewer is None:
        raise InvalidInput(
            "only a player of this hand can review it, from their own export, not the public one",
            key="review_public",
        )
    return coach.review(events, record.viewer)
