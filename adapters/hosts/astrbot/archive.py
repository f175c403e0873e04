"""The zip that AstrBot's dashboard installs."""

import io
import re
from collections.abc import Iterator
from importlib.metadata import requires
from importlib.resources import files
from importlib.resources.abc import Traversable
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from showhand import __version__

FOLDER = "astrbot_plugin_showhand"

_EXTRA = re.compile(r";\s*extra == ['\"](\w+)['\"]$")
_READABLE = 0o100644 << 16


def build() -> bytes:
    """It holds our whole package, so that AstrBot asks an index for our dependencies alone."""
    contents = dict(_walk(files(__package__) / "plugin", FOLDER))
    contents[f"{FOLDER}/metadata.yaml"] += f"version: {__version__}\n".encode()
    contents[f"{FOLDER}/requirements.txt"] = "".join(f"{one}\n" for one in _needs()).encode()
    contents.update(_walk(files("showhand"), f"{FOLDER}/showhand"))
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in sorted(contents.items()):
            entry = ZipInfo(name)  # with no date, so that the same code gives the same zip
            entry.external_attr = _READABLE
            archive.writestr(entry, content, ZIP_DEFLATED)
    return buffer.getvalue()


def _walk(folder: Traversable, path: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        if entry.name == "__pycache__" or entry.name.startswith("."):
            continue
        if entry.is_dir():
            yield from _walk(entry, f"{path}/{entry.name}")
        else:
            yield f"{path}/{entry.name}", entry.read_bytes()


def _needs() -> Iterator[str]:
    """Our dependencies, with pictures. The host has its own event loop, and needs no uvloop."""
    for requirement in requires("showhand") or ():
        extra = _EXTRA.search(requirement)
        if not requirement.startswith("uvloop") and (extra is None or extra[1] == "pictures"):
            yield _EXTRA.sub("", requirement)
