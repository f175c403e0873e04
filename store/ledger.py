"""The double-entry ledger: every chip that moves leaves one account and enters another."""

from typing import NamedTuple
from zlib import crc32

from showhand.core.hand.events import Event, Finished, Started, Voided
from showhand.core.hand.state import Seat, State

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
    hand = state.opened.hand
    escrow = ESCROW + hand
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


def _account(seat: Seat) -> str:
    return HOUSE if seat.bot else WALLET + seat.player
