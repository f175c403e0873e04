"""`showhand script`: referee hands from a stacked deck."""

import re
from typing import Annotated

import click
from msgspec import Meta, Struct

from showhand.adapters.cli.options import any_lang_option
from showhand.adapters.cli.streams import print_json
from showhand.adapters.text.files import located, read_lines
from showhand.adapters.text.safe_json import decode_json
from showhand.adapters.text.typed_cards import read_cards
from showhand.adapters.text.typed_moves import read_move, resolve
from showhand.core.cards import HAND_SIZE, check_cards
from showhand.core.checks import convert
from showhand.core.errors import InvalidInput
from showhand.core.hand.commands import Play
from showhand.core.hand.decide import decide, stacked
from showhand.core.hand.events import Entrant
from showhand.core.hand.gathering import short_of_chips
from showhand.core.hand.state import State
from showhand.core.hand.views import OPERATOR, view
from showhand.core.refusals import Refusal
from showhand.core.rules import MAX_CHIPS, MAX_SEATS, MIN_SEATS, Rules

_ARRAY_OF_OBJECTS = re.compile(r"\s*\[\s*(\{|$)")
_SEAT_AND_WORDS = re.compile(r"\s*(\d{1,3})(?!\d)[:：]?(.*)", re.DOTALL)


class Script(Struct, forbid_unknown_fields=True):
    """One line of input."""

    chips: list[Annotated[int, Meta(le=MAX_CHIPS)]]
    deck: str
    moves: tuple[str, ...] = ()
    rules: dict[str, object] | None = None
    name: object = None
    expect: object = None


@click.command()
@click.argument("file")
@any_lang_option
def command(file: str) -> None:
    """Referee hands from a stacked deck, with no database. FILE is JSON Lines, or - for stdin.

    \b
    {"chips": [100, 100], "deck": "8s 9d As Kh Qs Jd Ts 9c 8d Ah", "moves": ["0 raise 3"]}

    Each line gets one line of JSON: the table after its moves, and which of them were refused.
    """
    for place, line in read_lines(file):
        with located(place):
            script = _read_script(line)
            state = _dealt(script)
        refused = []
        for index, move in enumerate(script.moves):
            if after := _after(state, move):
                state = after
            else:
                refused.append(index)
        print_json(_report(state, refused))


def _read_script(line: str) -> Script:
    if _ARRAY_OF_OBJECTS.match(line):
        raise InvalidInput(
            "this is a JSON array, and JSON Lines are wanted; "
            "put each hand on a line of its own, with no brackets or commas between them",
            key="script_is_array",
        )
    if line.strip() == "{":
        raise InvalidInput(
            "this JSON is spread over several lines; put each hand on one line",
            key="script_over_lines",
        )
    return convert(decode_json(line), Script, "key")


def _dealt(script: Script) -> State:
    with located("rules"):
        rules = Rules().changed_to_any_length(script.rules or {})
    seats = len(script.chips)
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise InvalidInput(
            "chips: a hand has {least} to {most} seats, not {seats}",
            key="script_seats",
            least=MIN_SEATS,
            most=MAX_SEATS,
            seats=seats,
        )
    for seat, chips in enumerate(script.chips):
        if short_of_chips(rules, chips):
            needed = rules.chips_to_sit
            raise InvalidInput(
                "chips: seat {seat} has {chips}, and min_chips asks for {needed}",
                key="script_chips",
                seat=seat,
                chips=chips,
                needed=needed,
            )
    with located("deck"):
        deck = read_cards(script.deck)
        check_cards(deck, rules.deck_size)
        if len(deck) < (needed := seats * HAND_SIZE):
            raise InvalidInput(
                "too short: {seats} seats need {needed} cards, not {count}",
                key="deck_too_short",
                seats=seats,
                needed=needed,
                count=len(deck),
            )
    entrants = [Entrant(str(at), str(at), None, chips) for at, chips in enumerate(script.chips)]
    return stacked(rules, entrants, deck)[1]


def _after(state: State, text: str) -> State | None:
    """The hand after a move such as "0 raise 3", unless it is illegal or not understood."""
    if (parts := _SEAT_AND_WORDS.fullmatch(text)) and (typed := read_move(parts[2])):
        player = str(int(parts[1]))
        if move := resolve(typed, view(state, player)):
            decision = decide(state, Play(player, move), now=0.0)
            return None if isinstance(decision, Refusal) else decision[1]
    return None


def _report(state: State, refused: list[int]) -> dict[str, object]:
    table = view(state, OPERATOR)
    return {
        "stakes": [seat.stake for seat in table.seats],
        "hole": [seat.hole for seat in table.seats],
        "up": [" ".join(seat.up) for seat in table.seats],
        "folded": [at for at, seat in enumerate(table.seats) if seat.folded],
        "options": {player: view(state, player).options for player in table.to_act},
        "refused": refused,
        "winner": table.result.winner if table.result else None,
        "net": table.result.net if table.result else None,
    }
