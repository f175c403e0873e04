"""The table as a picture for a phone: a row for each seat, in large type."""

from dataclasses import replace

from PIL import Image

from showhand import View
from showhand.adapters.chat.render.names import Names
from showhand.adapters.chat.render.pictures import cards
from showhand.adapters.chat.render.pictures.canvas import (
    EDGE,
    FELT,
    GOLD,
    PALE,
    PANEL,
    WHITE,
    WIDTH,
    Canvas,
)
from showhand.adapters.chat.render.pictures.fonts import Typeface
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_level, show_room

_HEAD, _ROW, _GAP, _CARDS = 104, 156, 8, 5
_CARDS_AT = WIDTH - 2 * EDGE - _CARDS * (cards.WIDTH + _GAP) + _GAP
_NAME_AT, _NAME_ROOM, _NAME_SIZE = 2 * EDGE + 4, _CARDS_AT - 3 * EDGE, 38


def draw_table(names: Names, view: View, typeface: Typeface) -> tuple[bytes, tuple[str, ...]]:
    """A PNG of a public view, and a line to send with it for each name that it could not show."""
    say, canvas = (
        replace(names.say, escape=str),
        Canvas(_HEAD + _ROW * len(view.seats) + _GAP, typeface),
    )
    _heading(canvas, say, view)
    wanted = [names.plain(seat) for seat in view.seats]
    drawn = [canvas.fitted(name, _NAME_ROOM, _NAME_SIZE)[0] for name in wanted]
    legend = []
    for at, (name, written) in enumerate(zip(wanted, drawn, strict=True)):
        lost_a_letter = any(char.isalnum() and not typeface.has(char) for char in name)
        if lost_a_letter or not written or drawn.count(written) > 1:
            legend.append(f"#{at + 1} = {names(view.seats[at])}")
            name = f"#{at + 1} {name}"
        _seat(canvas, say, view, at, name)
    return canvas.png(), tuple(legend)


def _heading(canvas: Canvas, say: Say, view: View) -> None:
    half, right = WIDTH // 2 - 2 * EDGE, WIDTH - 2 * EDGE
    canvas.write(say("chat.picture.pot", pot=view.pot), 2 * EDGE, 72, half, 52, GOLD)
    hand = say("chat.picture.hand", number=view.number, room=show_room(say, view.venue.room))
    canvas.write(hand, right, 46, half, 28, PALE, "rs")
    canvas.write(say("chat.picture.cap", cap=view.cap), right, 84, half, 28, PALE, "rs")


def _seat(canvas: Canvas, say: Say, view: View, at: int, name: str) -> None:
    seat, top, image = view.seats[at], _HEAD + at * _ROW, canvas.image
    marked = view.result.winner == at if view.result else seat.player in view.to_act
    box = (EDGE, top, WIDTH - EDGE, top + _ROW - _GAP)
    canvas.pen.rounded_rectangle(box, 16, PANEL, GOLD if marked else None, 5)

    chips = (
        f"{view.result.net[at]:+}" if view.result else say("chat.picture.stake", stake=seat.stake)
    )
    if seat.bot:
        chips = f"{show_level(say, seat.bot)} · {chips}"
    canvas.write(name, _NAME_AT, top + 52, _NAME_ROOM, _NAME_SIZE, WHITE)
    canvas.write(chips, _NAME_AT, top + 92, _NAME_ROOM, 28, PALE)
    status = _status(say, view, at)
    canvas.write(status, _NAME_AT, top + 130, _NAME_ROOM, 28, GOLD if marked else WHITE)

    held = [seat.hole, *seat.up]
    if view.swapping and not (seat.folded or view.over):
        held.append(None)
    for place, card in enumerate(held):
        art = cards.card_image(card, canvas.typeface)
        image.paste(art, (_CARDS_AT + place * (cards.WIDTH + _GAP), top + 12), art)
    if seat.folded:
        row = image.crop(box)
        image.paste(Image.blend(row, Image.new("RGB", row.size, FELT), 0.55), box)


def _status(say: Say, view: View, at: int) -> str:
    seat = view.seats[at]
    if seat.folded:
        return say("chat.picture.folded")
    if view.result:
        category = view.result.categories[at]
        return say(f"category.{category}") if category else say("chat.picture.won")
    if view.swapping:
        return say("chat.picture.choosing" if seat.player in view.to_act else "chat.picture.chose")
    if seat.player in view.to_act:
        return say("chat.picture.to_act")
    moves = [one.move for one in view.actions if one.seat == at and one.round == view.round]
    return say(f"move.{moves[-1]}") if moves else ""
