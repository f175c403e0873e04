"""What AstrBot loads. It runs the copy of showhand that lies beside this file, and no other."""

import importlib.util
import sys
from pathlib import Path
from typing import Any

from astrbot.api.event import AstrMessageEvent, filter
from astrbot.api.star import Context, Star, StarTools


def _load_our_copy() -> None:
    """A reload forgets only AstrBot's own modules, which would leave an update without effect."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "showhand"]:
        del sys.modules[name]
    importlib.invalidate_caches()
    path = Path(__file__).parent / "showhand" / "__init__.py"
    spec = importlib.util.spec_from_file_location("showhand", path)
    assert spec and spec.loader
    sys.modules["showhand"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["showhand"])


_load_our_copy()

from showhand.adapters.hosts.astrbot.gate import Gate

_gate = Gate()


class EveryMessage(filter.CustomFilter):  # type: ignore[misc]
    """Shows each message to the gate. It wakes nothing, so AstrBot's rate limit counts nothing."""

    def filter(self, event: AstrMessageEvent, cfg: Any) -> bool:
        _gate.screen(event, cfg)
        return False


class Showhand(Star):  # type: ignore[misc]
    def __init__(self, context: Context, config: dict[str, Any] | None = None) -> None:
        super().__init__(context)
        self._form = config or {}

    @property
    def plugin(self) -> object:
        """The running game, for other plugins. It is None while the settings are wrong."""
        return _gate.plugin

    async def initialize(self) -> None:
        await _gate.open(self.context, self._form, StarTools.get_data_dir(self.name))

    async def terminate(self) -> None:
        await _gate.close()

    @filter.custom_filter(EveryMessage)  # type: ignore[untyped-decorator]
    async def listen(self, event: AstrMessageEvent) -> None:
        """梭哈：在群里发「开桌」或「梭哈帮助」。Show Hand: send "open" or "showhand help"."""
