"""A NoneBot2 bot as `nb create` makes one, with our plugin and another that hears everything."""

import sys
from importlib import import_module

import nonebot
from nonebot.adapters import Event
from yarl import URL

sys.modules.update(dict.fromkeys(["discord", "telegram", "uvloop"]))  # none may be needed
nonebot.init()
for adapter in sys.argv[1:]:
    nonebot.get_driver().register_adapter(import_module(f"nonebot.adapters.{adapter}").Adapter)
assert nonebot.load_plugin("nonebot_plugin_showhand").metadata.supported_adapters
roll_call = import_module("showhand.adapters.chat.inbound.roll_call")
roll_call.SECONDS, roll_call._PAUSE_SECONDS = 0.5, 0
if "discord" in sys.argv:  # whose adapter has no setting for this
    nonebot.get_adapter("Discord").base_url = URL(nonebot.get_driver().config.discord_url)


@nonebot.on_message().handle()
async def another_plugin(event: Event):
    print(f"another plugin heard: {event.get_plaintext().strip()}", flush=True)


nonebot.run()
