"""The table as a picture for a phone: a row for each seat, in large type."""

from dataclasses import replace

from showhand import View
from showhand.adapters.chat.render.names import Names
from showhand.adapters.chat.render.pictures import cards
from showhand.adapters.chat.render.pictures.canvas import EDGE, WIDTH, Canvas, fitted
from showhand.adapters.chat.render.pictures.fonts import Typeface
from showhand.adapters.chat.render.pictures.palette import FELT, GOLD, PALE, PANEL, WHITE
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_level, show_room

_HEAD, _ROW, _GAP = 104, 156, 8
_NAME_AT, _NAME_ROOM, _NAME_SIZE = 2 * EDGE + 4, cards.ROW_AT - 3 * EDGE, 36


def draw_table(names: Names, view: View, typeface: Typeface) -> tuple[bytes, tuple[str, ...]]:
    """A PNG of all that the view shows, and a line to send for each name that it cannot show."""
    say, canvas = (
        replace(names.say, escape=str),
        Canvas(_HEAD + _ROW * len(view.seats) + _GAP, typeface),
    )
    _heading(canvas, say, view)
    wanted = [names.plain(seat) for seat in view.seats]
    drawn = [fitted(typeface, name, _NAME_ROOM, _NAME_SIZE)[0] for name in wanted]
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
    hand = say("table.practice") if view.venue.practice else hand
    canvas.write(hand, right, 46, half, 28, PALE, "rs")
    canvas.write(say("chat.picture.cap", cap=view.cap), right, 84, half, 28, PALE, "rs")


def _seat(canvas: Canvas, say: Say, view: View, at: int, name: str) -> None:
    seat, top, image = view.seats[at], _HEAD + at * _ROW, canvas.image
    marked = view.result.winner == at if view.result else seat.player in view.to_act
    box = (EDGE, top, WIDTH - EDGE, top + _ROW - _GAP)
    canvas.pen.rounded_rectangle(box, 16, PANEL, GOLD if marked else None, 5)

    net = view.result.net[at] if view.result else None
    stake = say("chat.picture.stake", stake=seat.stake) if net is None else f"{net:+}"
    canvas.write(name, _NAME_AT, top + 42, _NAME_ROOM, _NAME_SIZE, WHITE)
    canvas.write(_means(say, view, at), _NAME_AT, top + 74, _NAME_ROOM, 25, PALE)
    canvas.write(stake, _NAME_AT, top + 104, _NAME_ROOM, 25, PALE if net is None else WHITE)
    status = _status(say, view, at)
    canvas.write(status, _NAME_AT, top + 135, _NAME_ROOM, 26, GOLD if marked else WHITE)

    held = [seat.hole, *seat.up]
    if view.swapping and not (seat.folded or view.over):
        held.append(None)
    for place, card in enumerate(held):
        image.paste(cards.card_image(card, canvas.typeface), (cards.left_of(place), top + 12))
    if seat.hole:
        _mark_the_hole_card(canvas, say, top + 12)
    if seat.folded:
        canvas.fade(box)


def _mark_the_hole_card(canvas: Canvas, say: Say, top: int) -> None:
    """Face up, it would look like the cards that everybody has seen all along."""
    left, right = cards.left_of(0) - 3, cards.left_of(0) + cards.WIDTH + 2
    canvas.pen.rounded_rectangle((left, top - 3, right, top + cards.HEIGHT + 2), 12, None, GOLD, 5)
    canvas.pen.rounded_rectangle((left + 14, top - 17, right - 14, top + 5), 10, GOLD)
    canvas.write(
        say("chat.picture.hole"), (left + right) // 2, top + 1, right - left - 32, 19, FELT, "ms"
    )


def _means(say: Say, view: View, at: int) -> str:
    """The chips that a player has left. Outside a tournament a computer's never run out."""
    seat, parts = view.seats[at], []
    if seat.bot:
        parts.append(show_level(say, seat.bot))
    if view.venue.tournament or not (seat.bot or view.venue.practice):
        left = seat.chips + (view.result.net[at] if view.result else -seat.stake)
        parts.append(say("chat.picture.chips", chips=left))
    return " · ".join(parts)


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
