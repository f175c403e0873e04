"""The table, drawn from a view. Nothing here reads markup, so a player's name stays text."""

import os
import re
from typing import Literal

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from showhand.adapters.text.languages import Say
from showhand.adapters.text.narration import Namer
from showhand.adapters.text.wording import SUIT_SYMBOLS, show_card, show_level, show_name, show_room
from showhand.core.cards import HAND_SIZE, Card
from showhand.core.hand.views import View
from showhand.core.ranking import ranking

# Four colours, none of them black or white, so that they read on a dark or a light screen.
SUIT_STYLES = {"s": "bold", "h": "bold red", "c": "bold green", "d": "bold bright_blue"}
_CARD_WIDTH = len("[10s]")
_LEAST_WIDTH = 72


def make_console() -> Console:
    """Standard output. It is plain in a pipe or under NO_COLOR, and never wraps a line itself."""
    colours: Literal["auto"] | None = None if os.environ.get("NO_COLOR") else "auto"
    return _Console(
        color_system=colours, markup=False, emoji=False, highlight=False, soft_wrap=True
    )


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Leave it to `main`. Rich would exit with 1, which means that a check failed."""
        raise BrokenPipeError


def coloured(line: str, style: str = "") -> Text:
    """A line of narration, with each card and suit in it in its colour."""
    text = Text(line, style)
    for suit, symbol in SUIT_SYMBOLS.items():
        for card in re.finditer(rf"(10|[2-9JQKA])?{symbol}", line):
            text.stylize(f"not dim {SUIT_STYLES[suit]}", *card.span())
    return text


def draw_table(say: Say, view: View, name: Namer | None = None) -> Text:
    """A heading, and a line for each seat: name, cards, stake and how the seat stands."""
    names = [name(seat) if name else show_name(say, seat) for seat in view.seats]
    rows = [_row(say, view, at, names[at]) for at in range(len(names))]
    widths = [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        for cell, width in zip(row, widths, strict=True):
            cell.pad_right(width - cell.cell_len)
        line = Text("  ").join(row)
        line.rstrip()
        lines.append(line)
    width = max([_LEAST_WIDTH, *(line.cell_len for line in lines)])
    return Text("\n").join([_heading(say, view, width), *lines, Text("─" * width, "dim")])


def _heading(say: Say, view: View, width: int) -> Text:
    title = say("table.practice") if view.venue.practice else say("table.title", number=view.number)
    if view.venue.room and not view.venue.practice:
        title += f" · {show_room(say, view.venue.room)}"
    pot = (
        say("table.pot", pot=view.pot, cap=view.cap) if view.card else say(f"status.{view.status}")
    )
    rule = "─" * max(2, width - cell_len(title + pot) - len("──    ──"))
    return Text.assemble(("── ", "dim"), title, (f" {rule} ", "dim"), (pot, "bold"), (" ──", "dim"))


def _row(say: Say, view: View, at: int, called: str) -> list[Text]:
    seat = view.seats[at]
    name = Text("▸ " if seat.player in view.to_act else "  ", "bold" if at == view.seat else "")
    name.append(called)
    if seat.bot:
        name.append(f" ({show_level(say, seat.bot)})", "dim")
    if not view.card:
        return [name, Text(say("table.ready") if seat.ready else "")]
    digits = len(str(max(one.stake for one in view.seats)))
    stake = Text(say("table.stake", stake=str(seat.stake).rjust(digits)))
    row = [name, _cards(say, view, at), stake, _standing(say, view, at)]
    if seat.folded:
        for cell in row:
            cell.stylize("dim not bold")
    return row


def _cards(say: Say, view: View, at: int) -> Text:
    """Brackets mark a card that was dealt face down."""
    seat = view.seats[at]
    cards = [_card(say, seat.hole, "[]"), *(_card(say, card, "  ") for card in seat.up)]
    if view.swapping and not seat.folded:
        cards.append(_card(say, seat.drawn, "[]"))
    text = Text().join(cards)
    text.pad_right(HAND_SIZE * _CARD_WIDTH - text.cell_len)
    return text


def _card(say: Say, card: Card | None, edges: str) -> Text:
    face = (show_card(say, card).rjust(3), SUIT_STYLES[card[1]]) if card else (" ? ", "dim")
    return Text.assemble((edges[0], "dim"), face, (edges[1], "dim"))


def _standing(say: Say, view: View, at: int) -> Text:
    """The best that the viewer can see in the seat's cards, and at the end its gain or loss."""
    seat = view.seats[at]
    category = (
        ranking(view.rules).category([*seat.up, seat.hole] if seat.hole else seat.up)
        if seat.up
        else None
    )
    if seat.folded:
        words = say("table.folded")
    elif category and (seat.hole or category != "high_card"):
        words = say(f"category.{category}")
        words = words if seat.hole else say("table.showing", category=words)
    else:
        words = ""
    if view.result is None:
        return Text(words)
    digits = max(len(f"{net:+}") for net in view.result.net)
    style = "bold green" if at == view.result.winner else ""
    return Text.assemble((f"{view.result.net[at]:+{digits}}", style), "  ", words)
