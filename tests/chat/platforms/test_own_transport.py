"""A transport of somebody else's, written as the manual says."""

import pytest

from showhand import InvalidInput
from showhand.chat import ChatSettings, Transport


class Plain(Transport):
    async def run(self, host): ...


class RoomSettings(ChatSettings, frozen=True, kw_only=True):
    room: str


class WithKeys(Transport[RoomSettings]):
    async def run(self, host): ...


def test_a_transport_needs_no_constructor_and_has_its_settings_checked():
    assert Plain("mine", {"language": "zh-Hant"}).settings.language == "zh-Hant"
    assert WithKeys("mine", {"room": "lobby"}).settings.room == "lobby"
    assert Plain("mine", {"room": "lobby"}, RoomSettings).settings.room == "lobby"
    with pytest.raises(InvalidInput, match="room"):
        Plain("mine", {"room": "lobby"})
