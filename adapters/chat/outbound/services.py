"""What the parts of one conversation share."""

from dataclasses import dataclass
from typing import Literal

from showhand import Engine
from showhand.adapters.chat.groups import Groups
from showhand.adapters.chat.messages import Platform
from showhand.adapters.chat.outbound.herald import Herald
from showhand.adapters.chat.outbound.sender import Sender
from showhand.adapters.chat.render.pictures.renderer import Renderer
from showhand.adapters.chat.settings import ChatSettings


@dataclass(frozen=True)
class Services:
    frontend: str
    engine: Engine
    settings: ChatSettings
    platform: Platform
    groups: Groups
    sender: Sender
    renderer: Renderer
    herald: Herald
    public_url: str | None  # with no closing slash
    bots: tuple[str, ...]  # the computer players that a group may seat

    @property
    def cards_by(self) -> Literal["whisper", "private", "web"]:
        """How players see their hidden cards."""
        if self.platform.buttons and self.platform.whispers:
            return "whisper"
        return "private" if self.platform.private_messages else "web"
