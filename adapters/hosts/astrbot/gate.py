"""Takes our words out of AstrBot's pipeline, and puts back those that prove to be chatter.

A handler would run only after AstrBot's rate limit, which stalls a group at 30 messages a minute.
A filter runs before it, but cannot wait. So the filter stops whatever may be ours, and a task
decides.
"""

import asyncio
import logging
from collections.abc import Coroutine, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import anyio
from astrbot.api import logger as astrbot_logger
from astrbot.api.event import AstrMessageEvent
from astrbot.api.star import Context
from astrbot.core.star.session_llm_manager import SessionServiceManager
from astrbot.core.star.session_plugin_manager import SessionPluginManager

from showhand import InUse, ShowhandError
from showhand.adapters.chat.platforms.transport import surviving
from showhand.adapters.hosts.astrbot.archive import FOLDER
from showhand.adapters.hosts.astrbot.bridges import Bridge, OfficialBridge, OneBotBridge
from showhand.adapters.hosts.plugin import Plugin, log_through
from showhand.adapters.hosts.settings import read_settings

logger = logging.getLogger("showhand")

_KINDS: dict[str, type[Bridge]] = {
    "aiocqhttp": OneBotBridge,
    "qq_official": OfficialBridge,
    "qq_official_webhook": OfficialBridge,
}
_PUT_BACK = "showhand_put_back"
_WATCH_SECONDS = 0.25
_ATTACH_SECONDS = 20.0
_FINISH_SECONDS = 5.0


class Gate:
    def __init__(self) -> None:
        self.plugin: Plugin | None = None
        self._bridges: dict[object, Bridge] = {}  # by the client of each of AstrBot's adapters
        self._tried: set[object] = set()  # the clients that have a bridge, or cannot have one now
        self._tasks: set[asyncio.Task[None]] = set()
        self._in_order = asyncio.Lock()

    async def open(self, context: Context, form: Mapping[str, object], folder: Path) -> None:
        """With bad settings the plugin stays loaded, so that its form can be corrected."""
        log_through(_AstrBotLog())
        try:
            plugin = Plugin(read_settings(form), folder)
        except (ShowhandError, OSError) as error:
            logger.error("the game cannot start: %s", error)
            return
        await plugin.start()
        if plugin.running:
            self.plugin, self._context = plugin, context
            await self._look_at_adapters(plugin)
            self._watching = asyncio.create_task(self._watch(plugin))

    async def close(self) -> None:
        plugin, self.plugin = self.plugin, None
        if plugin is None:
            return
        self._watching.cancel()
        await asyncio.wait([self._watching, *self._tasks], timeout=_FINISH_SECONDS)
        while self._bridges:
            self._bridges.popitem()[1].detach()
        self._tried.clear()
        await plugin.close()

    def screen(self, event: AstrMessageEvent, config: Mapping[str, Any]) -> None:
        """It must not raise, since AstrBot would post the error in the group."""
        if self.plugin is None or event.get_extra(_PUT_BACK):
            return
        with surviving("astrbot"):
            if event.platform_meta.name not in _KINDS:
                return
            bridge = self._bridges.get(event.bot)
            if bridge and not bridge.could_be_ours(event):
                self._start(self._overhear(bridge, event))
            elif bridge or event.bot not in self._tried:
                event.stop_event()
                self._start(self._decide(event, config))

    async def _decide(self, event: AstrMessageEvent, config: Mapping[str, Any]) -> None:
        with surviving("astrbot"):
            async with self._in_order:
                bridge = await self._bridge_for(event.bot)
                allowed = await _allowed(event, config)
            if not (bridge and allowed and await bridge.receive(event)):
                self._put_back(event)

    async def _bridge_for(self, client: object) -> Bridge | None:
        """Messages can come before their bridge, which after a crash takes seconds to attach."""
        with anyio.move_on_after(_ATTACH_SECONDS):
            while self.plugin and client not in self._tried:
                await asyncio.sleep(_WATCH_SECONDS)
        return self._bridges.get(client)

    async def _overhear(self, bridge: Bridge, event: AstrMessageEvent) -> None:
        with surviving("astrbot"):
            await bridge.receive(event)

    def _put_back(self, stopped: AstrMessageEvent) -> None:
        message = stopped.message_obj
        event = type(stopped)(
            message.message_str, message, stopped.platform_meta, message.session_id, stopped.bot
        )
        event.set_extra(_PUT_BACK, True)
        self._context.get_event_queue().put_nowait(event)

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _watch(self, plugin: Plugin) -> None:
        """AstrBot tells a plugin of no connection that comes or goes."""
        while True:
            await asyncio.sleep(_WATCH_SECONDS)
            await self._look_at_adapters(plugin)

    async def _look_at_adapters(self, plugin: Plugin) -> None:
        with surviving("astrbot"):
            adapters = self._context.platform_manager.get_insts()
            ours = {one.get_client(): one for one in adapters if one.meta().name in _KINDS}
            for client in self._bridges.keys() - ours.keys():
                self._bridges.pop(client).detach()
            self._tried &= set(ours)
            for client, adapter in ours.items():
                with surviving("astrbot"), suppress(InUse):
                    if client not in self._bridges:
                        bridge = _KINDS[adapter.meta().name](adapter)
                        await bridge.attach(plugin)
                        self._bridges[client] = bridge
                    await self._bridges[client].update()
                self._tried.add(client)


async def _allowed(event: AstrMessageEvent, config: Mapping[str, Any]) -> bool:
    """The checks that AstrBot would have made between its filters and its rate limit.

    A private message can only concern a table in an allowed group, so it needs no listing.
    """
    session, access = event.unified_msg_origin, config["platform_settings"]
    listed = {str(id).strip() for id in access["id_whitelist"]} - {""}
    exempt = event.is_private_chat() or (event.is_admin() and access["wl_ignore_admin_on_group"])
    restricted = access["enable_id_white_list"] and listed and not exempt
    if restricted and listed.isdisjoint({session, str(event.get_group_id())}):
        return False
    return bool(
        await SessionServiceManager.is_session_enabled(session)
        and await SessionPluginManager.is_plugin_enabled_for_session(session, FOLDER)
    )


class _AstrBotLog(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        astrbot_logger.log(record.levelno, "showhand: %s", self.format(record))
