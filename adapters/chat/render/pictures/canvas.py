"""What every picture shares: text that fits, and the PNG."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

from showhand.adapters.chat.render.pictures import palette
from showhand.adapters.chat.render.pictures.fonts import Typeface
from showhand.adapters.chat.render.pictures.palette import FELT, Ink

WIDTH, EDGE = 800, 16
_TEXTS_KEPT = 4096  # most are the same from one table to the next, and take about 10 kB each

Box = tuple[int, int, int, int]


class Canvas:
    def __init__(self, height: int, typeface: Typeface) -> None:
        self.image = Image.new("L", (WIDTH, height), FELT)
        self.pen = ImageDraw.Draw(self.image)
        self.typeface = typeface

    def write(
        self, text: str, x: int, y: int, room: int, size: int, ink: Ink, anchor: str = "ls"
    ) -> None:
        """Write what the font has of `text`, shrunk and then shortened to fit, on plain ground."""
        text, size = fitted(self.typeface, text, room, size)
        under = self.image.getpixel((x, y))
        corner, letters, shape = _lettering(self.typeface, text, size, anchor, ink, under)
        self.image.paste(letters, (x + corner[0], y + corner[1]), shape)

    def fade(self, box: Box) -> None:
        self.image.paste(self.image.crop(box).point(palette.fading()), box)

    def png(self) -> bytes:
        """This ends the drawing."""
        file = BytesIO()
        self.image.putpalette(palette.PALETTE)
        self.image.save(file, "PNG", compress_level=2)
        return file.getvalue()


@lru_cache(_TEXTS_KEPT)
def fitted(typeface: Typeface, text: str, room: int, size: int) -> tuple[str, int]:
    text = "".join(filter(typeface.has, text)).strip()
    if typeface.sized(size).getlength(text) > room:
        size = size * 3 // 4
    while typeface.sized(size).getlength(text) > room:
        text = text.removesuffix("…")[:-1] + "…"
    return text, size


@lru_cache(_TEXTS_KEPT)
def _lettering(
    typeface: Typeface, text: str, size: int, anchor: str, ink: Ink, under: Ink
) -> tuple[tuple[int, int], Image.Image, Image.Image]:
    """Where the text begins from its anchor, its pixels, and which of those are not ground."""
    font = typeface.sized(size)
    left, top, right, bottom = map(int, font.getbbox(text, anchor=anchor))
    cover = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(cover).text((-left, -top), text, 255, font, anchor=anchor)
    return (left, top), cover.point(palette.blends(under, ink)), cover.point([0] + [255] * 255, "1")
