"""What `export`, `verify` and `replay` share: reading a record, checking it, naming a viewer."""

import sys
from collections.abc import Sequence

import msgspec

from showhand.adapters.cli.streams import complain
from showhand.adapters.text.files import file_name, located, read_text
from showhand.adapters.text.languages import Say
from showhand.adapters.text.safe_json import decode_json
from showhand.adapters.text.wording import show_card
from showhand.core.checks import convert, tidy_name
from showhand.core.errors import InvalidInput
from showhand.core.hand.events import Event
from showhand.core.hand.state import Seat
from showhand.core.hand.views import OPERATOR, Viewer
from showhand.core.proof.record import FORMAT, VERSION, Record
from showhand.core.proof.verify import Flaw, verify

CHECK_FAILED = 1


def read_record(path: str) -> Record:
    text = read_text(path)
    with located(file_name(path)):
        document = decode_json(text)
        if not isinstance(document, dict) or document.get("format") != FORMAT:
            raise InvalidInput(f'not the export of a hand, which has "format": "{FORMAT}"')
        if (version := document.get("version")) != VERSION:
            known = f"this release reads version {VERSION}"
            raise InvalidInput(f"unknown export version {version!r:.40}: {known}")
        try:
            msgspec.json.encode(document)
        except UnicodeError:
            raise InvalidInput("the text is not valid Unicode") from None
        return convert(document, Record, "key")


def verified(say: Say, record: Record, noted_seal: str | None = None) -> list[Event]:
    """The hand as it was played again. A flaw ends the command."""
    try:
        return verify(record, noted_seal)
    except Flaw as flaw:
        facts = dict(flaw.facts)
        if isinstance(seat := facts.get("seat"), int):
            facts["name"] = tidy_name(record.seats[seat].name, str(seat))
        if isinstance(card := facts.get("card"), str):
            facts["card"] = show_card(say, card)
        complain(say("proof.failed", flaw=say(f"proof.flaw.{flaw.code}", **facts)))
        sys.exit(CHECK_FAILED)


def find_viewer(who: str, seats: Sequence[Seat]) -> Viewer:
    """The viewer that `--as` names: the public, the operator, or a player by id or by name."""
    if who in ("public", "operator"):
        return OPERATOR if who == "operator" else None
    found = [seat for seat in seats if seat.player == who] or [
        seat for seat in seats if seat.name.casefold() == who.casefold()
    ]
    if len(found) != 1:
        players = ", ".join(f"{seat.name} ({seat.player:.40})" for seat in seats) or "none"
        problem = "is the name of several players" if found else "is no player of this hand"
        raise InvalidInput(f"--as: {who[:80]!r} {problem}. Its players: {players}")
    return found[0].player
