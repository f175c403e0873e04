"""NoneBot's adapter for QQ's official bots. All the behaviour is `OfficialConversation`'s."""

from collections.abc import Mapping
from functools import partial
from typing import Any, cast

from nonebot.adapters import Adapter, Event
from nonebot.adapters.qq import ActionFailed, AuditException, Bot, RateLimitException
from nonebot.adapters.qq.models import Media, MessageKeyboard, MessageMarkdown
from nonebot.compat import model_dump, type_validate_python

from showhand.adapters.hosts.nonebot.bridge import Bridge
from showhand.adapters.hosts.qq_official.conversation import (
    OfficialConversation,
    conversation_name,
)
from showhand.adapters.hosts.qq_official.posting import NO_ALLOWANCE
from showhand.chat import SlowDown, Undeliverable

_MODELS: dict[str, type[object]] = {
    "media": Media,
    "markdown": MessageMarkdown,
    "keyboard": MessageKeyboard,
}
_TOO_FAST_SECONDS = 5.0


class OfficialBridge(Bridge):
    async def connect(self) -> None:
        bot = cast("Bot", self.bot)
        self._chat = await self.plugin.conversation(
            OfficialConversation,
            conversation_name(bot.self_id),
            self.superusers,
            call=partial(_call, bot.adapter, bot.self_id),
            buttons=bot.bot_info.intent.interaction,  # without it, no tap would reach us
        )
        await self._chat.resume()

    def disconnect(self) -> None:
        self._chat.pause()

    def could_be_ours(self, event: Event) -> bool:
        return self._chat.could_be_our_event(*_as_sent(event))

    async def receive(self, event: Event) -> bool:
        return await self._chat.receive_event(*_as_sent(event))


def _as_sent(event: Event) -> tuple[str, dict[str, Any]]:
    kind = event.get_event_name()
    data = model_dump(event, exclude={"message", "original_message", "reply"})
    return getattr(kind, "value", kind), data


async def _call(
    adapter: Adapter, app_id: str, action: str, params: dict[str, Any]
) -> Mapping[str, Any]:
    if app_id not in adapter.bots:
        raise ConnectionError("the bot is not connected")
    models = {
        key: type_validate_python(_MODELS[key], params[key]) for key in _MODELS if key in params
    }
    try:
        answer = await adapter.bots[app_id].call_api(action, **{**params, **models})
    except AuditException:  # QQ has the message, and will post it once it has been reviewed
        return {}
    except ActionFailed as error:
        why = f"{error.code} {error.message}"
        if isinstance(error, RateLimitException) and not NO_ALLOWANCE.search(why):
            raise SlowDown(_TOO_FAST_SECONDS) from None
        raise Undeliverable(why) from None
    return model_dump(answer) if answer else {}
