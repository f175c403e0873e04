"""AstrBot with no dashboard. A line of input is an order, as the dashboard would give it.

Nothing may leave this machine but pip, so the start-up's two look-ups are left out, and the
official QQ client is pointed at the stand-in.
"""

import asyncio
import json
import os
import sys
import traceback
from unittest.mock import AsyncMock, patch

import aiohttp
import botpy.http
import botpy.robot

sys.path.insert(0, os.environ["ASTRBOT_ROOT"])

from astrbot.core import LogBroker, core_lifecycle, db_helper, html_renderer
from astrbot.core.pipeline.process_stage.stage import AgentRequestSubStage

NAME = "astrbot_plugin_showhand"
OFFICIAL = os.environ["OFFICIAL_URL"]


async def language_model(self, event):
    print(f"the language model heard: {event.message_str}", flush=True)
    yield


async def fetch_token(self):
    body = {"appId": self.app_id, "clientSecret": self.secret}
    async with aiohttp.request("POST", f"{OFFICIAL}/app/getAppAccessToken", json=body) as answer:
        self.access_token, self.expires_in = (await answer.json())["access_token"], 2**40


def stay_on_loopback(event, arguments):
    """pip, which AstrBot runs in a thread of this process, may ask its index."""
    if event == "socket.getaddrinfo" and arguments[0] not in ("127.0.0.1", "localhost"):
        callers = [frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(None)]
        if not any(name.startswith("pip.") for name in callers):
            print(f"the guard heard: {arguments[0]}", flush=True)
            raise OSError("the tests stay on loopback")


sys.addaudithook(stay_on_loopback)
html_renderer.initialize = core_lifecycle.update_llm_metadata = AsyncMock()
AgentRequestSubStage.process = language_model
botpy.robot.Token.update_access_token = fetch_token
botpy.http.Route.SCHEME, botpy.http.Route.DOMAIN = OFFICIAL.split("://")


async def obey(core, order, argument):
    plugins = core.plugin_manager
    if order == "install":
        await plugins.install_plugin_from_file(argument)
    elif order == "configure":
        core.star_context.get_registered_star(NAME).config.save_config(argument)
        assert await plugins.reload(NAME) == (True, None)
    elif order == "access":
        core.astrbot_config["platform_settings"].update(argument)
    elif order == "would load in":
        spec = core.star_context.get_registered_star(NAME).astrbot_version
        with patch("astrbot.core.star.star_manager.VERSION", argument):
            return plugins._validate_astrbot_version_specifier(spec)[0]
    elif order == "modules":
        return {name: getattr(sys.modules.get(name), "__file__", None) for name in argument}
    return None


async def main():
    core = core_lifecycle.AstrBotCoreLifecycle(LogBroker(), db_helper)
    await core.initialize()
    dispatching = asyncio.create_task(core.event_bus.dispatch())
    while line := await asyncio.to_thread(sys.stdin.readline):
        print(f"done: {json.dumps(await obey(core, *json.loads(line)))}", flush=True)
    dispatching.cancel()
    await core.stop()


asyncio.run(main())
