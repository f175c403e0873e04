"""QQ, through a OneBot v11 client that connects to us by reverse WebSocket."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hmac import compare_digest
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import anyio
import msgspec
from anyio.abc import TaskGroup
from litestar import Request as HttpRequest
from litestar import Response, WebSocket, get, websocket
from litestar.connection import ASGIConnection
from litestar.exceptions import WebSocketDisconnect
from litestar.types import ControllerRouterHandler

from showhand import InvalidInput, Sentence
from showhand.adapters.chat.platforms.onebot.conversation import OneBotConversation
from showhand.adapters.chat.platforms.onebot.link import Link
from showhand.adapters.chat.platforms.transport import BotSettings, Transport, surviving
from showhand.adapters.serving.frontends import Host
from showhand.adapters.text.languages import Language

logger = logging.getLogger("showhand")

_POLICY_VIOLATION, _TRY_AGAIN_LATER = 1008, 1013
_MOST_EVENTS_AT_ONCE = 2000


class OneBotSettings(BotSettings, frozen=True, kw_only=True):
    language: Language = "zh-Hans"


class OneBot(Transport[OneBotSettings]):
    def __init__(self, name: str, settings: Mapping[str, Any]) -> None:
        super().__init__(name, settings)
        self._path = f"/{name}/v11/ws"
        self._running: tuple[OneBotConversation, TaskGroup] | None = None
        self._started = anyio.Event()
        self._links: dict[str, Link] = {}  # each account's latest
        self._events = 0  # being handled

    def routes(self) -> Sequence[ControllerRouterHandler]:
        @websocket(self._path)
        async def connect(socket: WebSocket[Any, Any, Any]) -> None:
            await self._serve(socket)

        @get(f"{self._path}/status", include_in_schema=False)
        async def status(request: HttpRequest[Any, Any, Any]) -> Response[dict[str, bool]]:
            if not self._has_token(request):
                return Response({}, status_code=401)
            return Response(self._running[0].accounts if self._running else {})

        return [connect, status]

    async def run(self, host: Host) -> None:
        chat = OneBotConversation(
            host.engine,
            self.settings,
            name=self.name,
            public_url=host.public_url,
            bots=host.bots,
            words=host.words,
        )
        async with chat, anyio.create_task_group() as tasks:
            self._running = chat, tasks
            self._started.set()
            try:
                await anyio.sleep_forever()
            finally:
                self._running = None

    async def check(self, server: str) -> str:
        address = server.replace("http", "ws", 1) + self._path
        try:
            accounts = await anyio.to_thread.run_sync(self._ask_server, server)
        except HTTPError:
            raise InvalidInput(
                "the running server has other settings; restart it", key="server_outdated"
            ) from None
        except (OSError, ValueError):
            raise InvalidInput(
                "no server answers at {server}; start showhand serve",
                key="no_server",
                server=server,
            ) from None
        if not accounts:
            raise InvalidInput(
                "no QQ client is connected; give it the reverse WebSocket {address} and the same "
                "token. From Docker, use host.docker.internal "
                "and serve with --host 0.0.0.0",
                key="no_qq_client",
                address=address,
            )
        if signed_out := [account for account, online in accounts.items() if not online]:
            raise InvalidInput(
                "QQ account {choices} is signed out; sign it in again in its client",
                key="qq_signed_out",
                choices=", ".join(signed_out),
            )
        return Sentence(
            "QQ account {choices} is connected", key="qq_connected", choices=", ".join(accounts)
        )

    def _ask_server(self, server: str) -> dict[str, bool]:
        headers = {"Authorization": f"Bearer {self.settings.token}"}
        request = Request(f"{server}{self._path}/status", headers=headers)
        with build_opener(ProxyHandler({})).open(request, timeout=5) as response:
            return msgspec.json.decode(response.read(), type=dict[str, bool])

    def _has_token(self, connection: ASGIConnection[Any, Any, Any, Any]) -> bool:
        header = connection.headers.get("authorization", "").split(maxsplit=1)
        offered = header[-1] if header else connection.query_params.get("access_token", "")
        return compare_digest(offered.encode(errors="replace"), self.settings.token.encode())

    async def _serve(self, socket: WebSocket[Any, Any, Any]) -> None:
        if not self._has_token(socket):
            logger.warning("chat.%s: a client was turned away for a wrong token", self.name)
            return await socket.close(_POLICY_VIOLATION)
        with anyio.move_on_after(5):
            await self._started.wait()
        if self._running is None:
            return await socket.close(_TRY_AGAIN_LATER)
        chat, account = self._running[0], socket.headers.get("x-self-id", "")[:32]
        link = Link(socket.send_text)
        await socket.accept()
        try:
            if socket.headers.get("x-client-role", "").lower() != "event":
                self._links[account] = link
                logger.info("chat.%s: QQ account %r connected", self.name, account)
                await chat.connect(account, link.call)
            with suppress(WebSocketDisconnect):
                while (packet := await socket.receive())["type"] == "websocket.receive":
                    self._read(packet.get("text") or packet.get("bytes") or b"", account, link)
        finally:
            link.lost()
            if self._links.get(account) is link:
                del self._links[account]
                logger.info("chat.%s: QQ account %r went away", self.name, account)
                chat.disconnect(account)

    def _read(self, data: str | bytes, account: str, link: Link) -> None:
        try:
            frame = msgspec.json.decode(data, type=dict[str, Any])
        except (msgspec.MsgspecError, UnicodeError, RecursionError):
            return
        if frame.get("post_type") is None:
            link.answered(frame)
        elif self._running and self._events < _MOST_EVENTS_AT_ONCE:
            # In a task, since a command may wait for an answer that only this reader can bring.
            chat, tasks = self._running
            self._events += 1
            tasks.start_soon(self._handle, chat, account, frame)

    async def _handle(self, chat: OneBotConversation, account: str, event: dict[str, Any]) -> None:
        with surviving(self.name):
            await chat.receive_event(account, event)
        self._events -= 1
