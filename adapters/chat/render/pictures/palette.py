"""The few colours that pictures are made of.

A picture is drawn straight in this palette, with a number for each pixel. Reducing a full-colour
one afterwards would take longer than all the drawing.
"""

from functools import cache
from math import dist

from PIL import Image, ImageColor

Ink = int  # a place in the palette
_Colour = tuple[int, ...]

PAPER, BLACK, RED, BACK, LATTICE = "#fffdf7", "#16181d", "#d0202a", "#27477f", "#5877b3"
_FELT, _PANEL = "#0d3b2b", "#17553f"
_OF_TEXT = "#ffd257", "#ffffff", "#b9d8ca", "#ff9d8a"
_SHADES = 12  # from one colour to another, for smooth edges
_FADED = 0.55


def _mix(under: _Colour, over: _Colour, share: float) -> _Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(under, over, strict=True))


def _colours() -> list[_Colour]:
    rgb = ImageColor.getrgb
    on_cloth = [(rgb(under), rgb(over)) for under in (_FELT, _PANEL) for over in _OF_TEXT]
    on_cards = [(rgb(PAPER), rgb(over)) for over in (BLACK, RED, BACK)]
    on_cards += [(rgb(BACK), rgb(LATTICE))]
    faded = [tuple(_mix(one, rgb(_FELT), _FADED) for one in pair) for pair in on_cards]
    pairs = [*on_cloth, *on_cards, *faded, (rgb(_FELT), rgb(_PANEL))]
    shades = (_mix(a, b, step / (_SHADES - 1)) for a, b in pairs for step in range(_SHADES))
    return list(dict.fromkeys(shades))


_COLOURS = _colours()
PALETTE = bytes(part for colour in _COLOURS for part in colour)


@cache
def _nearest(colour: _Colour) -> Ink:
    return min(range(len(_COLOURS)), key=lambda ink: dist(_COLOURS[ink], colour))


FELT, PANEL, GOLD, WHITE, PALE, LOSS = (
    _nearest(ImageColor.getrgb(name)) for name in (_FELT, _PANEL, *_OF_TEXT)
)


@cache
def blends(under: Ink, over: Ink) -> list[Ink]:
    """The ink for each of the 256 strengths with which `over` can cover `under`."""
    return [_nearest(_mix(_COLOURS[under], _COLOURS[over], step / 255)) for step in range(256)]


@cache
def fading() -> list[Ink]:
    """What each ink becomes in a part that is out of play."""
    faded = [_nearest(_mix(colour, _COLOURS[FELT], _FADED)) for colour in _COLOURS]
    return faded + [FELT] * (256 - len(faded))


def inked(art: Image.Image) -> Image.Image:
    """Full-colour art, laid on a panel and put in our inks."""
    flat, ours = Image.new("RGB", art.size, _PANEL), Image.new("P", (1, 1))
    flat.paste(art, mask=art)
    ours.putpalette(PALETTE)
    nearest = flat.quantize(palette=ours, dither=Image.Dither.NONE)
    return Image.frombytes("L", art.size, nearest.tobytes())
