"""Checking a record: the openings against the seal, the deal against the cuts, and then the play.

No rule of the game is written here. The hand is played again through `decide`, from a deck whose
unopened slots are filled with unused cards.
"""

import re
from typing import Literal

from msgspec.structs import asdict, replace

from showhand.core.cards import Card, full_deck
from showhand.core.checks import tidy_name
from showhand.core.errors import InvalidInput, ShowhandError, sentence_of
from showhand.core.hand.betting import forfeit
from showhand.core.hand.commands import Play
from showhand.core.hand.decide import Decision, decide, stacked
from showhand.core.hand.events import Acted, Chose, Entrant, Event, Opened, Voided
from showhand.core.hand.evolve import fold
from showhand.core.hand.gathering import short_of_chips
from showhand.core.hand.state import State
from showhand.core.hand.venue import Venue
from showhand.core.hand.views import View, view
from showhand.core.moves import Move
from showhand.core.proof.record import Record, RecordMove, checksum, recorded_moves, visible_cards
from showhand.core.refusals import Refusal
from showhand.core.rules import MAX_CHIPS, MAX_SEATS, MIN_SEATS, Rules
from showhand.core.seal import commitment, cut_digest, root_of, seat_order, slot_order

# In the order in which they are looked for. Each comment lists the facts that come with the code.
FlawCode = Literal[
    "other_seal",
    "rules",  # reason
    "commitments",
    "root",
    "openings",
    "opening",  # slot
    "repeated_card",  # card
    "players",
    "seat_order",
    "chips",  # seat
    "card",  # seat
    "move",  # number
    "illegal_move",  # number, seat
    "paid",  # number, seat, said, due
    "ending",
    "stray_opening",  # slot
    "stake",  # seat, said, due
    "winner",  # seat
    "payout",
    "checksum",
]

_HASH = re.compile("[0-9a-f]{64}")
_SALT = re.compile("[0-9a-f]{32}")


class Flaw(ShowhandError):
    """The first thing that is wrong with a record. Its words belong to the frontends."""

    def __init__(self, code: FlawCode, **facts: int | str) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts


def verify(record: Record, noted_seal: str | None = None) -> list[Event]:
    """The hand as it was played again, or a `Flaw`.

    The events hold stand-ins for hidden cards, so they are true only for the record's own viewer
    and for the public.
    """
    if noted_seal is not None and not record.seal.startswith(noted_seal):
        raise Flaw("other_seal")
    try:
        rules = Rules(timed=False).changed_to_any_length(asdict(record.rules))
    except InvalidInput as error:
        raise Flaw("rules", reason=sentence_of(error)) from None
    _check_seal(record)
    _check_openings(record)
    _check_seating(record)

    events: list[Event] = [Opened(0.0, record.hand, record.number, Venue(), rules, None, None)]
    if record.seats:
        events += _play_again(record, rules)[1:]
    elif record.moves:
        raise Flaw("move", number=1)
    if fold(events).over == (record.void_reason is not None):
        raise Flaw("ending")
    if record.void_reason:
        events.append(Voided(0.0, record.void_reason))

    end = view(fold(events), record.viewer)
    for number, pair in enumerate(zip(record.moves, recorded_moves(events, end.seat), strict=True)):
        if pair[0] != pair[1]:
            raise Flaw("move", number=number + 1)
    _check_last_cards(record, end)
    _check_chips(record, end)
    if record.checksum != checksum(record):
        raise Flaw("checksum")
    return events


def _check_seal(record: Record) -> None:
    slots = record.commitments
    if len(slots) != record.rules.deck_size or not all(map(_HASH.fullmatch, slots)):
        raise Flaw("commitments")
    if root_of(slots) != record.seal:
        raise Flaw("root")


def _check_openings(record: Record) -> None:
    size, last, seen = record.rules.deck_size, -1, set()
    for one in record.openings:
        if not last < one.slot < size:
            raise Flaw("openings")
        well_formed = one.card in full_deck(size) and _SALT.fullmatch(one.salt)
        sealed = commitment(one.slot, one.card, one.salt) == record.commitments[one.slot]
        if not (well_formed and sealed):
            raise Flaw("opening", slot=one.slot)
        if one.card in seen:
            raise Flaw("repeated_card", card=one.card)
        last = one.slot
        seen.add(one.card)


def _check_seating(record: Record) -> None:
    players = [seat.player for seat in record.seats]
    if (
        (players and not MIN_SEATS <= len(players) <= MAX_SEATS)
        or len(set(players)) < len(players)
        or record.viewer not in (None, *players)
        or any(seat.bot is not None and seat.cut is not None for seat in record.seats)
    ):
        raise Flaw("players")
    if seat_order(_digest(record), players) != players:
        raise Flaw("seat_order")


def _digest(record: Record) -> bytes:
    return cut_digest(record.seal, {s.player: s.cut for s in record.seats if s.cut is not None})


def _deck(record: Record) -> list[Card]:
    size, opened = record.rules.deck_size, {one.slot: one.card for one in record.openings}
    unused = (card for card in full_deck(size) if card not in opened.values())
    return [opened.get(slot) or next(unused) for slot in slot_order(_digest(record), size)]


def _play_again(record: Record, rules: Rules) -> list[Event]:
    entrants = []
    for at, seat in enumerate(record.seats):
        if short_of_chips(rules, seat.chips) or seat.chips > MAX_CHIPS:
            raise Flaw("chips", seat=at)
        # A stranger wrote the record, and frontends expect names that are safe to show.
        name, bot = tidy_name(seat.name, "?"), seat.bot and tidy_name(seat.bot, "?")
        entrants.append(Entrant(seat.player, name, bot, seat.chips))
    events, state = stacked(rules, entrants, _deck(record))
    _check_face_up(record, state)
    gone: set[int] = set()
    for number, move in enumerate(record.moves, 1):
        if move.seat in gone and move.forced != "left":
            raise Flaw("move", number=number)
        if move.forced == "left":
            gone.add(move.seat)
        more, state = _play_move(state, move, number)
        events += more
        _check_face_up(record, state)
    return events


def _play_move(state: State, move: RecordMove, number: int) -> Decision:
    """A forced move goes through `decide` as the player's own, since a record has no clocks."""
    if not 0 <= move.seat < len(state.players):
        raise Flaw("move", number=number)
    kind = "keep" if move.move == "secret" else move.move
    decision = decide(state, Play(state.players[move.seat], Move(kind, move.amount)), 0.0)
    if isinstance(decision, Refusal):
        raise Flaw("illegal_move", number=number, seat=move.seat)
    (made, *followed), after = decision
    assert isinstance(made, Acted | Chose)
    made = replace(made, forced=move.forced)
    if move.forced and made != forfeit(state, move.seat, 0.0, move.forced):
        raise Flaw("move", number=number)
    due = made.paid if isinstance(made, Acted) else 0
    if move.paid != due:
        raise Flaw("paid", number=number, seat=move.seat, said=move.paid, due=due)
    return [made, *followed], after


def _check_face_up(record: Record, state: State) -> None:
    """At every step, or a wrong card would be reported as the wrong player's opening a round."""
    opened = {one.card for one in record.openings}
    for at, (said, seat) in enumerate(zip(record.seats, state.seats, strict=True)):
        if said.up[: len(seat.up)] != seat.up or not opened.issuperset(seat.up):
            raise Flaw("card", seat=at)


def _check_last_cards(record: Record, end: View) -> None:
    opened = {one.card for one in record.openings}
    for at, (said, seat) in enumerate(zip(record.seats, end.seats, strict=True)):
        as_dealt = (said.up, said.hole, said.drawn) == (seat.up, seat.hole, seat.drawn)
        if not (as_dealt and visible_cards([seat]) <= opened):
            raise Flaw("card", seat=at)
    visible = visible_cards(end.seats)
    for one in record.openings:
        if one.card not in visible:
            raise Flaw("stray_opening", slot=one.slot)


def _check_chips(record: Record, end: View) -> None:
    for at, (said, seat) in enumerate(zip(record.seats, end.seats, strict=True)):
        if said.stake != seat.stake:
            raise Flaw("stake", seat=at, said=said.stake, due=seat.stake)
    claimed, due = record.result, end.result
    if claimed and due:
        if claimed.winner != due.winner:
            raise Flaw("winner", seat=due.winner)
        if (claimed.pot, claimed.net) != (due.pot, due.net):
            raise Flaw("payout")
    elif claimed or due:
        raise Flaw("ending")
