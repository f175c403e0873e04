"""The nine kinds of hand as a picture, best first."""

from functools import cache

from showhand.adapters.chat.render.pictures import cards
from showhand.adapters.chat.render.pictures.canvas import EDGE, WIDTH, Canvas
from showhand.adapters.chat.render.pictures.fonts import Typeface
from showhand.adapters.chat.render.pictures.palette import GOLD, PALE, PANEL, WHITE
from showhand.adapters.chat.render.ranking import EXAMPLES
from showhand.adapters.text.languages import Say

_HEAD, _ROW, _GAP = 92, 148, 8
_TEXT_AT = 2 * EDGE + 4


@cache
def draw_ranking(say: Say, typeface: Typeface) -> bytes:
    canvas, room = Canvas(_HEAD + _ROW * len(EXAMPLES) + _GAP, typeface), cards.ROW_AT - 3 * EDGE
    canvas.write(say("chat.ranking"), _TEXT_AT, 64, WIDTH - 2 * _TEXT_AT, 44, GOLD)
    for at, (category, (making, filling)) in enumerate(EXAMPLES.items()):
        top = _HEAD + at * _ROW
        canvas.pen.rounded_rectangle((EDGE, top, WIDTH - EDGE, top + _ROW - _GAP), 16, PANEL)
        canvas.write(say(f"category.{category}"), _TEXT_AT, top + 66, room, 40, WHITE)
        canvas.write(say(f"chat.ranking.{category}"), _TEXT_AT, top + 108, room, 24, PALE)
        for place, card in enumerate([*making.split(), *filling.split()]):
            left = cards.left_of(place)
            canvas.image.paste(cards.card_image(card, typeface), (left, top + 8))
            if card in filling:
                canvas.fade((left, top + 8, left + cards.WIDTH, top + 8 + cards.HEIGHT))
    return canvas.png()
