"""What `export`, `verify` and `replay` share: reading a record's file, and naming a viewer."""

from collections.abc import Sequence

from showhand import OPERATOR, InvalidInput, Record, Seat, Sentence, View, Viewer
from showhand.adapters.library.verification import record_of
from showhand.adapters.text.files import file_name, located, read_json
from showhand.core.errors import quoted


def read_record(path: str) -> Record:
    fields = read_json(path)
    with located(file_name(path)):
        return record_of(fields)


def stored_viewer(who: str, hand: View) -> Viewer:
    """As `find_viewer`. Whoever runs a server usually plays too, so a hand in play stays shut."""
    viewer = find_viewer(who, hand.seats)
    if viewer is not None and not hand.over:
        raise InvalidInput(
            "--as: this hand is not over, so only the public's view of it can be shown",
            key="as_hand_in_play",
        )
    return viewer


def find_viewer(who: str, seats: Sequence[Seat]) -> Viewer:
    """The viewer that `--as` names: the public, the operator, or a player by id or by name."""
    if who in ("public", "operator"):
        return OPERATOR if who == "operator" else None
    found = [seat for seat in seats if seat.player == who] or [
        seat for seat in seats if seat.name.casefold() == who.casefold()
    ]
    if len(found) != 1:
        players = ", ".join(f"{seat.name} ({seat.player:.40})" for seat in seats) or "none"
        raise InvalidInput(
            Sentence(
                "--as: {who} is the name of several players. Its players: {players}",
                key="viewer_ambiguous",
                who=quoted(who),
                players=players,
            )
            if found
            else Sentence(
                "--as: {who} is no player of this hand. Its players: {players}",
                key="viewer_unknown",
                who=quoted(who),
                players=players,
            )
        )
    return found[0].player
