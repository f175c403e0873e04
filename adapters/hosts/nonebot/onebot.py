"""NoneBot's OneBot v11 adapter. All the behaviour is `OneBotConversation`'s."""

from typing import Any

from nonebot.adapters import Event
from nonebot.adapters.onebot.v11 import ActionFailed, Message, MessageSegment, NetworkError
from nonebot.compat import model_dump

from showhand.adapters.hosts.nonebot.bridge import Bridge
from showhand.adapters.hosts.onebot import NAME, could_be_ours, refusal
from showhand.chat import OneBotConversation


class OneBotBridge(Bridge):
    async def connect(self) -> None:
        self._chat = await self.plugin.conversation(OneBotConversation, NAME, self.superusers)
        await self._chat.connect(self.bot.self_id, self._call)

    def disconnect(self) -> None:
        self._chat.disconnect(self.bot.self_id)

    def could_be_ours(self, event: Event) -> bool:
        return could_be_ours(self._chat, _as_sent(event))

    async def receive(self, event: Event) -> bool:
        return await self._chat.receive_event(self.bot.self_id, _as_sent(event))

    async def _call(self, action: str, params: dict[str, Any]) -> Any:
        if "message" in params:  # other plugins' hooks on a call expect NoneBot's own type
            segments = [MessageSegment(one["type"], one["data"]) for one in params["message"]]
            params = {**params, "message": Message(segments)}
        try:
            return await self.bot.call_api(action, **params)
        except ActionFailed as error:
            raise refusal(error.info) from None
        except NetworkError as error:
            raise TimeoutError if "timeout" in str(error) else ConnectionError from None


def _as_sent(event: Event) -> dict[str, Any]:
    """NoneBot takes the quotation and its mention out of `message`, but keeps the original."""
    sent = model_dump(event, exclude={"message", "original_message", "reply"})
    message = getattr(event, "original_message", None) or getattr(event, "message", None)
    if isinstance(message, Message):
        message = [{"type": segment.type, "data": segment.data} for segment in message]
    return {**sent, "message": message}
