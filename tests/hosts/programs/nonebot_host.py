"""A NoneBot2 bot as `nb create` makes one, with our plugin and another that hears everything."""

import sys
from importlib import import_module

import nonebot
from nonebot.adapters import Event

sys.modules.update(dict.fromkeys(["discord", "telegram", "uvloop"]))  # none may be needed
nonebot.init()
for adapter in sys.argv[1:]:
    nonebot.get_driver().register_adapter(import_module(f"nonebot.adapters.{adapter}").Adapter)
assert nonebot.load_plugin("nonebot_plugin_showhand").metadata.supported_adapters


@nonebot.on_message().handle()
async def another_plugin(event: Event):
    print(f"another plugin heard: {event.get_plaintext().strip()}", flush=True)


nonebot.run()
