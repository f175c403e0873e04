"""What the commands about one hand share: finding it or its file, and naming a viewer."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from showhand import OPERATOR, InvalidInput, NotFound, Record, Seat, Sentence, View, Viewer
from showhand.adapters.library.verification import record_of
from showhand.adapters.text.files import file_name, located, read_json
from showhand.core.errors import quoted

if TYPE_CHECKING:
    from showhand import Archive

_NUMBER = re.compile(r"#?([0-9]{1,15})")
_ID = re.compile(r"[0-9a-v]{18}")


def names_a_hand(source: str) -> bool:
    """Whether FILE|HAND is a hand's number or id. A file of that name comes first."""
    return bool(_NUMBER.fullmatch(source) or _ID.fullmatch(source)) and not Path(source).is_file()


def find_hand(archive: "Archive", name: str, *, guess: bool = True) -> str:
    """A hand's id. Where several clubs have its number, the guess is the one from `play`."""
    if not (number := _NUMBER.fullmatch(name)):
        return name
    found = archive.numbered(int(number[1]))
    if not found:
        raise NotFound("hand", f"#{number[1]}")
    if guess and "terminal" in found:
        return found["terminal"]
    if len(found) > 1:
        raise InvalidInput(
            "{count} clubs have a hand {number}, so give its id: {ids}",
            key="hand_ambiguous",
            count=len(found),
            number=number[1],
            ids=", ".join(f"{id} ({quoted(club, 40)})" for club, id in list(found.items())[:10]),
        )
    return found.popitem()[1]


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
