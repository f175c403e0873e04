"""From each of AstrBot's adapters for QQ to the conversation that knows its platform."""

import json
import logging
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import Any

from aiocqhttp import exceptions as onebot_errors
from astrbot.api.event import AstrMessageEvent
from astrbot.api.platform import Platform as Adapter
from botpy import errors as official_errors
from botpy.http import Route

from showhand.adapters.chat.platforms.transport import surviving
from showhand.adapters.hosts import onebot
from showhand.adapters.hosts.plugin import Plugin
from showhand.adapters.hosts.qq_official.conversation import (
    OfficialConversation,
    conversation_name,
)
from showhand.chat import OneBotConversation, Undeliverable

logger = logging.getLogger("showhand")

_NOT_MESSAGES = ("notice", "request", "meta_event")
_OFFICIAL_PATHS = {
    "post_group_messages": "/v2/groups/{group}/messages",
    "post_group_files": "/v2/groups/{group}/files",
}
_OFFICIAL_REFUSALS = (
    official_errors.ForbiddenError,
    official_errors.SequenceNumberError,
    official_errors.ServerError,
)


class Bridge(ABC):
    def __init__(self, adapter: Adapter) -> None:
        self._adapter = adapter
        self._client = adapter.get_client()

    @abstractmethod
    async def attach(self, plugin: Plugin) -> None: ...

    @abstractmethod
    def detach(self) -> None: ...

    @abstractmethod
    async def update(self) -> None:
        """Catch up with which accounts are connected."""

    @abstractmethod
    def could_be_ours(self, event: AstrMessageEvent) -> bool: ...

    @abstractmethod
    async def receive(self, event: AstrMessageEvent) -> bool: ...


class OneBotBridge(Bridge):
    """Heartbeats never reach AstrBot's pipeline, so they and the notices come from its client."""

    async def attach(self, plugin: Plugin) -> None:
        self._chat = await plugin.conversation(OneBotConversation, onebot.NAME)
        self._sockets: dict[str, object] = {}  # by account
        for kind in _NOT_MESSAGES:
            self._client.subscribe(kind, self._notice)

    def detach(self) -> None:
        for kind in _NOT_MESSAGES:
            self._client.unsubscribe(kind, self._notice)
        for account in self._sockets:
            self._chat.disconnect(account)

    async def update(self) -> None:
        before, self._sockets = self._sockets, dict(self._client._wsr_api_clients)
        for account, _ in before.items() - self._sockets.items():
            self._chat.disconnect(account)
        for account, _ in self._sockets.items() - before.items():
            await self._chat.connect(account, partial(self._call, account))

    def could_be_ours(self, event: AstrMessageEvent) -> bool:
        return onebot.could_be_ours(self._chat, event.message_obj.raw_message)

    async def receive(self, event: AstrMessageEvent) -> bool:
        sent = dict(event.message_obj.raw_message)
        if sent.get("post_type") != "message":
            return False
        if event.is_admin():
            sent["sender"] = {**sent["sender"], "role": "admin"}
        await self.update()
        return await self._chat.receive_event(event.get_self_id(), sent)

    async def _notice(self, event: Mapping[str, Any]) -> None:
        with surviving("astrbot"):
            await self.update()
            await self._chat.receive_event(str(event.get("self_id")), dict(event))

    async def _call(self, account: str, action: str, params: dict[str, Any]) -> Any:
        try:
            return await self._client.call_action(action, self_id=account, **params)
        except onebot_errors.ActionFailed as error:
            raise onebot.refusal(error.result) from None


class OfficialBridge(Bridge):
    """AstrBot subscribes to no taps and no notices here, so there are only typed messages."""

    async def attach(self, plugin: Plugin) -> None:
        name = conversation_name(str(self._adapter.config["appid"]))
        self._chat = await plugin.conversation(OfficialConversation, name, call=self._call)
        self._chat.poster.call = self._call  # saving the adapter's settings makes a new client

    def detach(self) -> None:
        self._chat.pause()

    async def update(self) -> None:
        if getattr(self._client, "_active_websockets", True):  # a webhook has none to lose
            await self._chat.resume()
        else:
            self._chat.pause()

    def could_be_ours(self, event: AstrMessageEvent) -> bool:
        return self._chat.could_be_our_event(*_as_sent(event))

    async def receive(self, event: AstrMessageEvent) -> bool:
        if not hasattr(event.message_obj.raw_message, "raw_data") and event.get_group_id():
            logger.error(
                "an official QQ bot cannot hear the game: update AstrBot to 4.26.5 or later"
            )
        return await self._chat.receive_event(*_as_sent(event))

    async def _call(self, action: str, params: dict[str, Any]) -> Mapping[str, Any]:
        body = dict(params)
        route = Route("POST", _OFFICIAL_PATHS[action], group=body.pop("group_openid"))
        try:
            answer = await self._client.api._http.request(route, json=body)
        except _OFFICIAL_REFUSALS as error:
            raise Undeliverable(str(error)) from None
        if answer is None:  # which is all that the client says of a time-out
            raise TimeoutError
        return json.loads(answer) if isinstance(answer, str) else dict(answer)


def _as_sent(event: AstrMessageEvent) -> tuple[str, dict[str, Any]]:
    data = dict(getattr(event.message_obj.raw_message, "raw_data", {}))
    if event.is_admin():
        data["author"] = {**data.get("author", {}), "member_role": "admin"}
    return "GROUP_MESSAGE_CREATE", data
