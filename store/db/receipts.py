"""Receipts: the first outcome of each request, kept so that a repeat changes nothing."""

import re
from collections.abc import Iterable
from hashlib import blake2b

from msgspec import DecodeError, convert, json
from sqlalchemy import Connection, delete, select

from showhand.core.errors import InvalidInput, Refused, RequestReused, UnusableDatabase
from showhand.core.values import Value
from showhand.store.db import bulk, schema
from showhand.store.types import Outcome, Request

MAX_REQUEST_ID = 256
KEEP_SECONDS = 8 * 24 * 60 * 60  # platforms redeliver for up to seven days
PRUNE_AT_ONCE = 2000
_LEAD = 13  # characters: as far as the time goes in a UUID of version 7
_NOT_PLAIN = re.compile("[^0-9A-Za-z]")


class _StoredRefusal(Value, frozen=True):
    code: str
    facts: dict[str, int]


class _StoredOutcome(Value, frozen=True, omit_defaults=True):
    table: str = ""
    hand: str = ""
    version: int = 0
    chips: int = 0
    refusal: _StoredRefusal | None = None
    tournament: str = ""
    season: int = 0


_encode = json.Encoder().encode
_decode = json.Decoder(_StoredOutcome).decode


class Ticket(Value, frozen=True):
    """A request, and where its receipt is kept."""

    request: Request
    id: str
    first_id: str  # under which release 0.1.0 would have stored it

    def fingerprint(self, asked: tuple[object, ...]) -> str:
        """A hash, since the raw text may give away a swap or a cut.

        `asked` is plain strings and numbers, which read the same after an upgrade.
        """
        request = self.request
        return _digest(f"{request.id}|{repr(asked) if request.raw is None else request.raw}", 8)


class Receipt(Value, frozen=True):
    fingerprint: str
    stored: str

    @classmethod
    def of(cls, fingerprint: str, outcome: Outcome) -> "Receipt":
        stored = convert(outcome, _StoredOutcome, from_attributes=True)
        return cls(fingerprint, _encode(stored).decode())

    @property
    def outcome(self) -> Outcome:
        try:
            return convert(_decode(self.stored), Outcome, from_attributes=True)
        except (DecodeError, TypeError):
            raise UnusableDatabase(
                "this request was seen before, but its receipt is damaged", key="receipt_damaged"
            ) from None

    def repeat(self, fingerprint: str) -> Outcome:
        if fingerprint != self.fingerprint:
            raise RequestReused(
                "this request id was already used for another request", key="request_reused"
            )
        return self.outcome


class Receipts:
    """Those that one transaction reads and adds, for one command at a time."""

    def __init__(self) -> None:
        self.old: dict[str, Receipt] = {}
        self.new: dict[str, Receipt] = {}
        self._ticket: Ticket | None = None
        self._fingerprint: str | None = None  # of the present command, if its request is new

    def begin(self, ticket: Ticket | None) -> None:
        self._ticket, self._fingerprint = ticket, None

    def repeat(self, asked: tuple[object, ...]) -> Outcome | None:
        assert self._ticket is not None
        id, fingerprint = self._ticket.id, self._ticket.fingerprint(asked)
        if receipt := self.old.get(id) or self.new.get(id):
            first = receipt.repeat(fingerprint)
            if first.refusal:
                raise Refused(first.refusal)
            return first
        self._fingerprint = fingerprint
        return None

    def end(self, outcome: Outcome) -> None:
        ticket = self._ticket
        if ticket and self._fingerprint and (ticket.request.keep_refusal or not outcome.refusal):
            self.new[ticket.id] = Receipt.of(self._fingerprint, outcome)


def ticket(player: str, request: Request) -> Ticket:
    if not isinstance(request.id, str) or not 0 < len(request.id) <= MAX_REQUEST_ID:
        raise InvalidInput(
            "a request id is a string of 1 to {most} characters",
            key="bad_request_id",
            most=MAX_REQUEST_ID,
        )
    digest = _digest(f"{player}|{request.id}", 16)
    # Callers' ids often ascend. Keys that begin with them share pages, which a hash never does.
    key = f"r{_NOT_PLAIN.sub('', request.id[:_LEAD])}-{digest[:20]}"
    return Ticket(request, key, digest)


def find(connection: Connection, tickets: Iterable[Ticket]) -> dict[str, Receipt]:
    ids = {id: ticket.id for ticket in tickets for id in (ticket.id, ticket.first_id)}
    rows = bulk.lookup(connection, schema.receipts, ids) if ids else ()
    return {ids[row.id]: Receipt(row.fingerprint, row.outcome) for row in rows}


def to_store(dialect: str, receipts: dict[str, Receipt], now: float) -> bulk.Statement:
    """`acknowledge` locks no club, so another server may just have stored the same receipt."""
    rows = [(id, one.fingerprint, one.stored, int(now)) for id, one in receipts.items()]
    return bulk.insert(dialect, schema.receipts, rows, "keep")


def prune(connection: Connection, now: float) -> int:
    """Delete some receipts that no retry can still need, and say how many."""
    at, expired = schema.receipts.c.at, int(now) - KEEP_SECONDS
    enough = connection.scalar(select(at).order_by(at).offset(PRUNE_AT_ONCE).limit(1))
    until = expired if enough is None else min(expired, enough)
    return connection.execute(delete(schema.receipts).where(at <= until)).rowcount


def _digest(text: str, size: int) -> str:
    return blake2b(text.encode(errors="surrogatepass"), digest_size=size).hexdigest()
