"""Keeps a bridge for each connected account, and hands it that account's events."""

import asyncio
from contextlib import suppress

from nonebot.adapters import Bot, Event

from showhand import InUse
from showhand.adapters.chat.platforms.transport import surviving
from showhand.adapters.hosts.nonebot.bridge import Bridge
from showhand.adapters.hosts.nonebot.universal import UniversalBridge
from showhand.adapters.hosts.plugin import Plugin


class Bridges:
    def __init__(self, plugin: Plugin) -> None:
        self._plugin = plugin
        self._bridges: dict[str, Bridge] = {}  # by account
        self._changing = asyncio.Lock()

    async def update(self, bot: Bot) -> None:
        """Catch up with whether an account is connected. NoneBot's hooks can run out of order."""
        async with self._changing:
            current = bot.adapter.bots.get(bot.self_id) if self._plugin.running else None
            bridge = self._bridges.get(bot.self_id)
            if bridge and bridge.bot is not current:
                self._bridges.pop(bot.self_id).disconnect()
            if current and bot.self_id not in self._bridges:
                bridge = _kind_for(current)(self._plugin, current)
                with suppress(InUse):
                    await bridge.connect()
                    self._bridges[bot.self_id] = bridge

    async def screen(self, bot: Bot, event: Event) -> bool:
        """Whether an event may be ours. Notices and chatter are taken in here, and claim nothing.

        Our words wait for `receive`, so that a host can switch the plugin off in a group.
        """
        if bot.self_id not in self._bridges:  # its first event can overtake the hook
            await self.update(bot)
        if (bridge := self._bridges.get(bot.self_id)) is None:
            return False
        if bridge.could_be_ours(event):
            return True
        with surviving(bot.self_id):
            await bridge.receive(event)
        return False

    async def receive(self, bot: Bot, event: Event) -> bool:
        """Whether the event was ours. One that we failed on is, too."""
        bridge = self._bridges.get(bot.self_id)
        with surviving(bot.self_id):
            return bridge is not None and await bridge.receive(event)
        return True


def _kind_for(bot: Bot) -> type[Bridge]:
    """A host installs only the adapters that it uses, so each is imported when it turns up."""
    match bot.adapter.get_name():
        case "OneBot V11":
            from showhand.adapters.hosts.nonebot.onebot import OneBotBridge

            return OneBotBridge
        case "QQ":
            from showhand.adapters.hosts.nonebot.qq import OfficialBridge

            return OfficialBridge
    return UniversalBridge
