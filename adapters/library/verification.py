"""`showhand.verify`: reading the record of a hand, and checking it."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypedDict

import msgspec

from showhand.adapters.text.languages import Say
from showhand.adapters.text.safe_json import decode_json
from showhand.adapters.text.wording import show_card
from showhand.core.checks import NOT_UNICODE, convert, tidy_name
from showhand.core.errors import InvalidInput, ShowhandError, quoted
from showhand.core.hand.events import Event
from showhand.core.proof import verify as proof
from showhand.core.proof.record import FORMAT, VERSION, Record

Document = Record | Mapping[str, object] | str | bytes
"""A record, or its JSON as text or already decoded."""


class Verified(TypedDict):
    holds: bool  # always true, since a record that does not hold raises `FlawedRecord`
    hand: str
    seal: str
    cuts: dict[str, str]  # by the id of each player who cut


class FlawedRecord(ShowhandError):
    """A record can be read, but does not hold. `code` names the first thing that is wrong."""

    def __init__(self, code: str, explanation: str) -> None:
        super().__init__(code, explanation)
        self.code = code
        self._explanation = explanation

    def __str__(self) -> str:
        return self._explanation


def verify(document: Document, *, seal: str | None = None) -> Verified:
    """Check a record against its seal and the rules, as `showhand verify --json` does.

    `seal` is the one that was noted before the cut, or its beginning. A record that does not hold
    raises `FlawedRecord`, and a document that is no record raises `InvalidInput`.
    """
    record = as_record(document)
    replayed(Say(), record, None if seal is None else read_seal(seal))
    cuts = {seat.player: seat.cut for seat in record.seats if seat.cut is not None}
    return Verified(holds=True, hand=record.hand, seal=record.seal, cuts=cuts)


def as_record(document: Document) -> Record:
    if isinstance(document, str | bytes):
        return record_of(decode_json(document))
    # A `Record` that a program has built may hold anything, so it is checked like the rest.
    return record_of(msgspec.to_builtins(document) if isinstance(document, Record) else document)


def record_of(fields: object) -> Record:
    """From decoded JSON."""
    if not isinstance(fields, Mapping) or fields.get("format") != FORMAT:
        raise InvalidInput(
            'not the export of a hand, which has "format": "{format}"',
            key="not_a_record",
            format=FORMAT,
        )
    if (version := fields.get("version")) != VERSION:
        raise InvalidInput(
            "unknown export version {version}: this release reads version {other_version}",
            key="record_version",
            version=quoted(version, 40),
            other_version=VERSION,
        )
    record = convert(fields, Record, "key")
    try:
        msgspec.json.encode(record)
    except UnicodeError:
        raise InvalidInput(NOT_UNICODE) from None
    return record


def read_seal(text: str) -> str:
    """A seal as people copy one: in capitals, in groups, wrapped, or cut short with an ellipsis."""
    digits = re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", text)).rstrip(".").lower()
    if not re.fullmatch("[0-9a-f]{8,64}", digits):
        raise InvalidInput(
            "give the seal's 64 hexadecimal digits, or at least its first 8", key="bad_seal"
        )
    return digits


def replayed(say: Say, record: Record, noted_seal: str | None = None) -> list[Event]:
    """The events of the hand as the check played it again, or `FlawedRecord`."""
    try:
        return proof.verify(record, noted_seal)
    except proof.Flaw as flaw:
        facts = dict(flaw.facts)
        if "reason" in facts:
            facts["reason"] = say.tell(facts["reason"])
        if isinstance(seat := facts.get("seat"), int):
            facts["name"] = tidy_name(record.seats[seat].name, str(seat))
        if isinstance(card := facts.get("card"), str):
            facts["card"] = show_card(say, card)
        explanation = say("proof.failed", flaw=say(f"proof.flaw.{flaw.code}", **facts))
        raise FlawedRecord(flaw.code, explanation) from None
