"""Show Hand (梭哈) as a NoneBot2 plugin. Other plugins reach the game through `plugin`."""

import os

from nonebot import get_driver, get_plugin_config, require
from nonebot.adapters import Bot, Event
from nonebot.compat import model_dump
from nonebot.log import LoguruHandler
from nonebot.matcher import Matcher
from nonebot.plugin import PluginMetadata, inherit_supported_adapters
from nonebot.plugin.on import on

require("nonebot_plugin_alconna")
require("nonebot_plugin_localstore")
require("nonebot_plugin_uninfo")

from nonebot_plugin_localstore import get_plugin_data_dir

from nonebot_plugin_showhand.config import Config
from showhand.adapters.hosts.nonebot.bridges import Bridges
from showhand.adapters.hosts.plugin import Plugin, log_through

__all__ = ["Config", "plugin"]
__plugin_meta__ = PluginMetadata(
    name="梭哈",
    description="港式五张梭哈，只玩娱乐筹码。Hong Kong Five-Card Stud, for play chips.",
    usage="在群里发「开桌」，别人发「加入」，再发「开始」。发「梭哈帮助」看全部指令。",
    type="application",
    config=Config,
    supported_adapters=inherit_supported_adapters(
        "nonebot_plugin_alconna", "nonebot_plugin_uninfo"
    ),
)

log_through(LoguruHandler())
_driver, _config = get_driver(), get_plugin_config(Config)
plugin = Plugin(_config.settings([*model_dump(_driver.config), *os.environ]), get_plugin_data_dir())
_bridges = Bridges(plugin)

_driver.on_shutdown(plugin.close)
_driver.on_bot_connect(_bridges.update)
_driver.on_bot_disconnect(_bridges.update)


@_driver.on_startup
async def _start() -> None:
    await plugin.start()
    for bot in list(_driver.bots.values()):  # Feishu's adapter has connected by now
        await _bridges.update(bot)


@on(rule=_bridges.screen, priority=_config.showhand_priority, block=False).handle()
async def _receive(bot: Bot, event: Event, matcher: Matcher) -> None:
    if await _bridges.receive(bot, event):
        matcher.stop_propagation()  # type: ignore[no-untyped-call]
