"""Playing cards. The suits are shapes, so they need nothing of the font."""

from functools import cache
from math import cos, pi, sin

from PIL import Image, ImageDraw

from showhand.adapters.chat.render.pictures import canvas
from showhand.adapters.chat.render.pictures.fonts import Typeface
from showhand.adapters.chat.render.pictures.palette import BACK, BLACK, LATTICE, PAPER, RED, inked
from showhand.adapters.text.wording import show_rank

WIDTH, HEIGHT = 88, 124
_GAP = 8
ROW_AT = canvas.WIDTH - 2 * canvas.EDGE - 5 * (WIDTH + _GAP) + _GAP  # where a row of five begins
_FINE = 4  # drawn this much larger and scaled down, for smooth edges
_INK = {"s": BLACK, "c": BLACK, "h": RED, "d": RED}


def left_of(place: int) -> int:
    return ROW_AT + place * (WIDTH + _GAP)


@cache
def card_image(card: str | None, typeface: Typeface) -> Image.Image:
    """The card's face, or its back for None, as it lies on a panel."""
    width, height = WIDTH * _FINE, HEIGHT * _FINE
    image = Image.new("RGBA", (width, height))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((0, 0, width - 1, height - 1), 10 * _FINE, PAPER)
    if card:
        ink, font = _INK[card[1]], typeface.sized(54 * _FINE)
        pen.text((width / 2, height * 0.41), show_rank(card[0]), ink, font, anchor="ms")
        _suit(pen, card[1], width / 2, height * 0.735, 23 * _FINE, ink)
    else:
        edge = 5 * _FINE
        pen.rounded_rectangle((edge, edge, width - edge, height - edge), 7 * _FINE, BACK)
        for row in range(5):
            for column in range(3):
                x, y = width * (0.26 + 0.24 * column), height * (0.18 + 0.16 * row)
                _suit(pen, "d", x, y, 8 * _FINE, LATTICE)
    return inked(image.reduce(_FINE))


def _suit(pen: ImageDraw.ImageDraw, suit: str, x: float, y: float, size: float, ink: str) -> None:
    def shape(points: list[tuple[float, float]]) -> None:
        pen.polygon([(x + across * size, y + down * size) for across, down in points], ink)

    turn = [2 * pi * step / 72 for step in range(72)]
    heart = [
        (sin(t) ** 3, -(13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t) + 2.5) / 15)
        for t in turn
    ]
    if suit == "d":
        shape([(0, -1), (0.78, 0), (0, 1), (-0.78, 0)])
    elif suit == "h":
        shape(heart)
    elif suit == "s":
        shape([(0.9 * across, -0.85 * down - 0.2) for across, down in heart])
    else:
        for across, down in ((0, -0.58), (-0.54, 0.2), (0.54, 0.2)):
            shape([(across + 0.43 * cos(t), down + 0.43 * sin(t)) for t in turn])
        shape([(0, -0.4), (0.35, 0.2), (-0.35, 0.2)])
    if suit in "sc":
        shape([(0, 0), (0.1, 0.7), (0.36, 1), (-0.36, 1), (-0.1, 0.7)])
