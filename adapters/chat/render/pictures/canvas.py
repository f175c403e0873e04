"""What every picture shares: its colours, text that fits, and the PNG."""

from io import BytesIO

from PIL import Image, ImageDraw

from showhand.adapters.chat.render.pictures.fonts import Typeface

WIDTH, EDGE = 800, 16
FELT, PANEL, GOLD, WHITE, PALE = "#0d3b2b", "#17553f", "#ffd257", "#ffffff", "#b9d8ca"


class Canvas:
    def __init__(self, height: int, typeface: Typeface) -> None:
        self.image = Image.new("RGB", (WIDTH, height), FELT)
        self.pen = ImageDraw.Draw(self.image)
        self.typeface = typeface

    def write(
        self, text: str, x: int, y: int, room: int, size: int, ink: str, anchor: str = "ls"
    ) -> str:
        """Write what the font has of `text`, shrunk and then shortened to fit, and return that."""
        text, size = self.fitted(text, room, size)
        self.pen.text((x, y), text, ink, self.typeface.sized(size), anchor=anchor)
        return text

    def fitted(self, text: str, room: int, size: int) -> tuple[str, int]:
        text = "".join(filter(self.typeface.has, text)).strip()
        if self.typeface.sized(size).getlength(text) > room:
            size = size * 3 // 4
        while self.typeface.sized(size).getlength(text) > room:
            text = text.removesuffix("…")[:-1] + "…"
        return text, size

    def png(self) -> bytes:
        """A palette makes the file a third of the size."""
        file = BytesIO()
        self.image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=3)
        return file.getvalue()
