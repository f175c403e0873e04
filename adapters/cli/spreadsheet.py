"""Hands as CSV, with a row for each move."""

import csv
import io
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from showhand import Record, View

_HAND = ("club", "hand", "number", "ended_at", "kind", "room", "base", "status", "pot")
_MOVE = ("step", "round", "move", "amount", "paid", "forced")
_SEAT = ("seat", "player", "name", "bot", "up", "hole", "net")


def write_moves(hands: Iterable[tuple[View, Record, float]]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    sys.stdout.write("\N{BYTE ORDER MARK}")  # without which Excel misreads Chinese
    table = csv.writer(sys.stdout)
    table.writerow((*_HAND, *_MOVE, *_SEAT))
    for hand in hands:
        table.writerows(_rows(*hand))


def _rows(view: View, record: Record, at: float) -> Iterator[tuple[object, ...]]:
    venue, ended = view.venue, datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")
    hand = venue.club, view.id, view.number, ended, venue.kind, _as_text(venue.room)
    outcome = view.rules.base, view.status, view.pot
    rounds = (action.round for action in view.actions)
    for step, move in enumerate(record.moves, 1):
        seat = record.seats[move.seat]
        round = None if move.move in ("keep", "swap", "secret") else next(rounds)
        who = move.seat, seat.player, _as_text(seat.name), _as_text(seat.bot or "")
        net = record.result.net[move.seat] if record.result else 0
        what = step, round, move.move, move.amount, move.paid, move.forced
        yield *hand, *outcome, *what, *who, " ".join(seat.up), seat.hole, net


def _as_text(name: str) -> str:
    """A spreadsheet would run it as a formula, unless an apostrophe comes first."""
    start = unicodedata.normalize("NFKC", name).lstrip()[:1]
    return f"'{name}" if start in ("=", "+", "-", "@") else name
