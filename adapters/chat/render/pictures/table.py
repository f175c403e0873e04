"""The table as a picture for a phone: a row for each seat, in large type."""

from io import BytesIO

from PIL import Image, ImageDraw

from showhand import View
from showhand.adapters.chat.render.pictures import cards
from showhand.adapters.chat.render.pictures.fonts import Typeface
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.text.wording import show_level, show_name

_WIDTH, _HEAD, _ROW, _EDGE, _GAP = 800, 104, 156, 16, 8
_CARDS_AT = _WIDTH - 2 * _EDGE - 5 * (cards.WIDTH + _GAP) + _GAP
_FELT, _PANEL, _GOLD, _WHITE, _PALE = "#0d3b2b", "#17553f", "#ffd257", "#ffffff", "#b9d8ca"


class _Unwritable(Exception):
    """The font lacks a letter."""


def draw_table(say: Translator, view: View, typeface: Typeface) -> bytes | None:
    """A PNG of a public view, or None if the font cannot write somebody's name."""
    canvas = _Canvas(say, view, typeface)
    try:
        canvas.heading()
        for at in range(len(view.seats)):
            canvas.seat(at)
    except _Unwritable:
        return None
    png = BytesIO()
    canvas.image.quantize(method=Image.Quantize.FASTOCTREE).save(png, "PNG")  # a third of the size
    return png.getvalue()


class _Canvas:
    def __init__(self, say: Translator, view: View, typeface: Typeface) -> None:
        self.image = Image.new("RGB", (_WIDTH, _HEAD + _ROW * len(view.seats) + _GAP), _FELT)
        self._pen = ImageDraw.Draw(self.image)
        self._say = say
        self._view = view
        self._typeface = typeface

    def heading(self) -> None:
        say, view, half = self._say, self._view, _WIDTH // 2 - 2 * _EDGE
        self._write(say("chat.picture.pot", pot=view.pot), 2 * _EDGE, 72, half, 52, _GOLD)
        hand = say("chat.picture.hand", number=view.number, room=say.room(view.venue.room))
        self._write(hand, _WIDTH - 2 * _EDGE, 46, half, 28, _PALE, "rs")
        cap = say("chat.picture.cap", cap=view.cap)
        self._write(cap, _WIDTH - 2 * _EDGE, 84, half, 28, _PALE, "rs")

    def seat(self, at: int) -> None:
        say, view, seat, top = self._say, self._view, self._view.seats[at], _HEAD + at * _ROW
        marked = view.result.winner == at if view.result else seat.player in view.to_act
        box = (_EDGE, top, _WIDTH - _EDGE, top + _ROW - _GAP)
        self._pen.rounded_rectangle(box, 16, _PANEL, _GOLD if marked else None, 5)

        left, room = 2 * _EDGE + 4, _CARDS_AT - 3 * _EDGE
        name = show_name(say, seat) if seat.bot else say.name(seat, view)
        self._write(name, left, top + 52, room, 38, _WHITE)
        chips = say("chat.picture.stake", stake=seat.stake)
        if view.result:
            chips = f"{view.result.net[at]:+}"
        if seat.bot:
            chips = f"{show_level(say, seat.bot)} · {chips}"
        self._write(chips, left, top + 92, room, 28, _PALE)
        self._write(self._status(at), left, top + 130, room, 28, _GOLD if marked else _WHITE)

        held = [seat.hole, *seat.up]
        if view.swapping and not (seat.folded or view.over):
            held.append(None)
        for place, card in enumerate(held):
            art = cards.card_image(card, self._typeface)
            self.image.paste(art, (_CARDS_AT + place * (cards.WIDTH + _GAP), top + 12), art)
        if seat.folded:
            row = self.image.crop(box)
            self.image.paste(Image.blend(row, Image.new("RGB", row.size, _FELT), 0.55), box)

    def _status(self, at: int) -> str:
        say, view, seat = self._say, self._view, self._view.seats[at]
        if seat.folded:
            return say("chat.picture.folded")
        if view.result:
            category = view.result.categories[at]
            return say(f"category.{category}") if category else say("chat.picture.won")
        if view.swapping:
            return say(
                "chat.picture.choosing" if seat.player in view.to_act else "chat.picture.chose"
            )
        if seat.player in view.to_act:
            return say("chat.picture.to_act")
        moves = [one.move for one in view.actions if one.seat == at and one.round == view.round]
        return say(f"move.{moves[-1]}") if moves else ""

    def _write(
        self, text: str, x: int, y: int, room: int, size: int, ink: str, anchor: str = "ls"
    ) -> None:
        """Shrink the text a little and then shorten it, until it fits. Emoji are left out."""
        has = self._typeface.has
        if any(char.isalnum() and not has(char) for char in text):
            raise _Unwritable
        text = "".join(filter(has, text)).strip() or "?" * bool(text)
        font = self._typeface.sized(size)
        if font.getlength(text) > room:
            font = self._typeface.sized(size * 3 // 4)
        while font.getlength(text) > room:
            text = text.removesuffix("…")[:-1] + "…"
        self._pen.text((x, y), text, ink, font, anchor=anchor)
