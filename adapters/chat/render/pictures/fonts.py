"""Finding a font with Chinese in it, on Linux, Windows or macOS."""

from functools import cache, lru_cache
from itertools import count

from PIL import ImageFont
from PIL.ImageFont import FreeTypeFont

from showhand.adapters.text.languages import Language, Say

# Pillow looks for a bare file name in each system's font folders. The last few have no Chinese.
_FILES = (
    "NotoSansCJK-Bold.ttc",
    "NotoSansCJK-Regular.ttc",
    "NotoSansCJKsc-Bold.otf",
    "NotoSansCJKsc-Regular.otf",
    "SourceHanSans-Bold.ttc",
    "SourceHanSansSC-Bold.otf",
    "SourceHanSansCN-Bold.otf",
    "msyhbd.ttc",
    "msyh.ttc",
    "msjhbd.ttc",
    "simhei.ttf",
    "PingFang.ttc",
    "Hiragino Sans GB.ttc",
    "STHeiti Medium.ttc",
    "wqy-microhei.ttc",
    "wqy-zenhei.ttc",
    "NotoSansCJK-VF.ttc",
    "DejaVuSans-Bold.ttf",
    "arialbd.ttf",
)
_NEVER_DRAWN = "\U0010ffff"


class Typeface:
    def __init__(self, font: FreeTypeFont) -> None:
        self.name = " ".join(filter(None, font.getname()))
        self.sized = cache(lambda size: font.font_variant(size=size))
        self.has = lru_cache(4096)(self._has)
        self._font = font
        self._missing = bytes(font.getmask(_NEVER_DRAWN))

    def can_write(self, say: Say) -> bool:
        """Whether it has the letters of a language."""
        return all(map(self.has, say("chat.picture.pot", pot=0)))

    def _has(self, char: str) -> bool:
        return char == " " or bytes(self._font.getmask(char)) != self._missing


@cache
def find_typeface(file: str | None, language: Language) -> Typeface | None:
    """The font in `file`, or else the best that is installed."""
    for name in [file] if file else _FILES:
        try:
            font = ImageFont.truetype(name, 24)
        except OSError:
            continue
        return Typeface(_regional(font, "TC" if language == "zh-Hant" else "SC"))
    return None


def _regional(font: FreeTypeFont, region: str) -> FreeTypeFont:
    """A collection begins with the Japanese forms, which look wrong to a Chinese reader."""
    for index in count():
        try:
            face = font.font_variant(index=index)
        except OSError:
            break
        if (face.getname()[0] or "").endswith(f" {region}"):
            return face
    return font
