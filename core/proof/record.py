"""The export of a hand: one document that anybody can check without trusting its maker.

docs/fairness.md specifies it, and files outlive releases, so it borrows no type that may grow. Its
types say only what can be read: whether a value is a possible one is for `verify` to judge.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Final, Literal

import msgspec
from msgspec.structs import replace

from showhand.core.cards import Card
from showhand.core.errors import Refused
from showhand.core.hand.events import Acted, Chose, Event, Turned
from showhand.core.hand.evolve import fold
from showhand.core.hand.state import Seat
from showhand.core.hand.views import Viewer, view
from showhand.core.refusals import Refusal
from showhand.core.seal import LABEL, commitments, salts
from showhand.core.values import Discreet

FORMAT: Final = "showhand"
VERSION: Final = 1


class _Part(Discreet, frozen=True, forbid_unknown_fields=True):
    """Nothing may ride along in a record unchecked."""


class RecordRules(_Part, frozen=True):
    """The settings that decide a hand. Clocks do not."""

    base: int
    ante: int
    cap: int
    min_chips: int
    round_limits: tuple[int, ...]
    final_bet: int
    allin_from_card: int
    swap_cards: tuple[int, ...]
    extra_rounds: bool
    deck_size: int
    kickers: bool
    low_straight: bool
    suit_order: str


class RecordSeat(_Part, frozen=True):
    """Who sat here, and what the viewer saw of the seat at the end."""

    player: str
    name: str
    bot: str | None
    chips: int
    cut: str | None
    up: tuple[Card, ...]
    hole: Card | None
    drawn: Card | None  # face down when a swap round was voided
    stake: int


class RecordMove(_Part, frozen=True):
    """`secret` is another's keep or swap in a round that was voided before the cards turned up."""

    seat: int
    move: Literal["fold", "check", "call", "raise", "allin", "keep", "swap", "secret"]
    amount: int | None  # the N of a raise
    paid: int
    forced: Literal["timed_out", "left"] | None


class RecordOpening(_Part, frozen=True):
    slot: int
    card: Card
    salt: str


class RecordResult(_Part, frozen=True):
    winner: int
    pot: int
    net: tuple[int, ...]


class Record(_Part, frozen=True):
    """A hand that is over, as one viewer may know it."""

    format: Literal["showhand"]
    version: Literal[1]
    hand: str
    number: int
    viewer: str | None  # a seated player's id, or None for the public
    rules: RecordRules
    seal: str
    commitments: tuple[str, ...]  # by slot
    seats: tuple[RecordSeat, ...]  # in playing order; none if the hand was void before the deal
    moves: tuple[RecordMove, ...]
    openings: tuple[RecordOpening, ...]  # by slot
    result: RecordResult | None
    void_reason: Literal["outage", "admin", "expired", "empty"] | None
    checksum: str


def export(events: Sequence[Event], viewer: Viewer = None) -> Record:
    """The record for a player of the hand. Anybody else, the operator too, gets the public one."""
    state = fold(events)
    if not state.over:
        raise Refused(Refusal("hand_unfinished"))
    seal = state.opened.seal
    if seal is None:
        raise Refused(Refusal("no_seal"))
    player = viewer if isinstance(viewer, str) and state.started else None
    seen = view(state, player)
    seats, cuts, result = seen.seats if state.started else (), dict(state.cuts), seen.result
    cards = visible_cards(seats)
    slots = enumerate(zip(seal.deck, salts(seal.secret, len(seal.deck)), strict=True))
    record = Record(
        format=FORMAT,
        version=VERSION,
        hand=seen.id,
        number=seen.number,
        viewer=None if seen.seat is None else player,
        rules=msgspec.convert(seen.rules, RecordRules, from_attributes=True),
        seal=seal.root,
        commitments=commitments(seal.deck, seal.secret),
        seats=tuple(_recorded_seat(seat, cuts.get(seat.player)) for seat in seats),
        moves=tuple(recorded_moves(events, seen.seat)),
        openings=tuple(RecordOpening(at, *slot) for at, slot in slots if slot[0] in cards),
        result=RecordResult(result.winner, result.pot, result.net) if result else None,
        void_reason=seen.void_reason,
        checksum="",
    )
    return replace(record, checksum=checksum(record))


def _recorded_seat(seat: Seat, cut: str | None) -> RecordSeat:
    cards = seat.up, seat.hole, seat.drawn
    return RecordSeat(seat.player, seat.name, seat.bot, seat.chips, cut, *cards, seat.stake)


def visible_cards(seats: Sequence[Seat]) -> set[Card]:
    """A card never goes back into hiding, so the last view holds all that its viewer ever saw."""
    return {card for seat in seats for card in (*seat.up, seat.hole, seat.drawn) if card}


def recorded_moves(events: Sequence[Event], own_seat: int | None) -> Iterator[RecordMove]:
    """The openings give away each choice that turned a card up, so only the rest are secret."""
    turned = max((at for at, event in enumerate(events) if isinstance(event, Turned)), default=0)
    for at, event in enumerate(events):
        if isinstance(event, Acted):
            amount = event.raised if event.move == "raise" else None
            yield RecordMove(event.seat, event.move, amount, event.paid, event.forced)
        elif isinstance(event, Chose):
            known = at < turned or event.forced or event.seat == own_seat
            yield RecordMove(event.seat, event.choice if known else "secret", None, 0, event.forced)


def checksum(record: Record) -> str:
    """It shows damage to what no seal covers, such as a name. A forger can make a new one."""
    body = msgspec.json.encode(replace(record, checksum=""), order="sorted")
    return sha256(f"{LABEL}|record|".encode() + body).hexdigest()
