"""The double-entry ledger: every chip that moves leaves one account and enters another."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple
from zlib import crc32

from sqlalchemy import Connection

from showhand.core.errors import Sentence
from showhand.core.hand.events import Event, Finished, Started, Voided
from showhand.core.hand.state import Seat, State
from showhand.core.rules import MAX_SEATS
from showhand.core.tournament import events as tournament
from showhand.store.db import bulk, schema

HOUSE = "house"
WALLET = "player:"
ESCROW = "hand:"


class Entry(NamedTuple):
    """The fields are the columns of `schema.ledger`."""

    id: str
    debit: str
    credit: str
    amount: int
    at: int
    checksum: int


def entry(id: str, debit: str, credit: str, amount: int, at: float) -> Entry:
    checksum = crc32(f"{id}|{debit}|{credit}|{amount}|{int(at)}".encode())
    return Entry(id, debit, credit, amount, int(at), checksum)


def gift(id: str, player: str, amount: int, at: float) -> Entry:
    """Chips from the house to a player, or back to it when `amount` is negative."""
    accounts = (HOUSE, WALLET + player) if amount > 0 else (WALLET + player, HOUSE)
    return entry(id, *accounts, abs(amount), at)


def entries_for(event: Event, state: State) -> list[Entry]:
    """The chips that an event moves. `state` is the hand at that event or later."""
    if not state.table.wallets:
        return []
    escrow = ESCROW + state.opened.hand
    if isinstance(event, Started):
        return [
            entry(f"{escrow}:stake:{at}", _account(seat), escrow, state.cap, event.at)
            for at, seat in enumerate(state.seats)
        ]
    if isinstance(event, Finished | Voided) and state.started:
        return [
            entry(f"{escrow}:settle:{at}", escrow, _account(seat), back, event.at)
            for at, seat in enumerate(state.seats)
            if (back := state.cap + (state.result.net[at] if state.result else 0))
        ]
    return []


def entries_of(events: Iterable[Event], state: State) -> list[Entry]:
    return [one for event in events for one in entries_for(event, state)]


def prizes_for(id: str, event: tournament.Event) -> list[Entry]:
    if not isinstance(event, tournament.Finished):
        return []
    return [gift(f"prize:{id}:{who}", who, chips, event.at) for who, chips in event.prizes.items()]


def ids_of_hand(hand: str) -> list[str]:
    """Of every entry that a hand could have."""
    return [f"{ESCROW}{hand}:{why}:{at}" for why in ("stake", "settle") for at in range(MAX_SEATS)]


def of_hand(connection: Connection, hand: str) -> list[Entry]:
    """A hand's sound entries, found without its events."""
    rows = bulk.lookup(connection, schema.ledger, ids_of_hand(hand))
    return [Entry(*row) for row in rows if sound(row)]


def refund(stake: Entry, at: float) -> Entry:
    return entry(
        stake.id.replace(":stake:", ":settle:"), stake.credit, stake.debit, stake.amount, at
    )


def wallet_changes(entries: Sequence[Entry]) -> dict[str, int]:
    """What these entries add to each player's wallet."""
    changes: dict[str, int] = {}
    for one in entries:
        for account, chips in ((one.debit, -one.amount), (one.credit, one.amount)):
            if account.startswith(WALLET):
                player = account.removeprefix(WALLET)
                changes[player] = changes.get(player, 0) + chips
    return changes


def sound(row: Sequence[Any]) -> bool:
    id, debit, credit, amount, at, _ = row
    return isinstance(at, int) and tuple(row) == entry(id, debit, credit, amount, at)


def unsound(rows: Iterable[Sequence[Any]]) -> list[str]:
    return [
        Sentence(
            "ledger entry {row} does not match its checksum", key="entry_checksum", row=repr(row[0])
        )
        for row in rows
        if not sound(row)
    ]


def faults(connection: Connection, expected: Sequence[Entry]) -> list[str]:
    """What is wrong with the stored entries that some events call for."""
    rows = bulk.lookup(connection, schema.ledger, [one.id for one in expected])
    posted = {row.id: tuple(row) for row in rows}
    return [
        Sentence("ledger entry {id} differs from its events", key="entry_differs", id=one.id)
        if one.id in posted
        else Sentence("ledger entry {id} is missing", key="entry_missing", id=one.id)
        for one in expected
        if posted.get(one.id) != one
    ]


def _account(seat: Seat) -> str:
    return HOUSE if seat.bot else WALLET + seat.player
