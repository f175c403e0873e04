import asyncio

from showhand import Engine
from showhand.chat import ChatSettings, Conversation, Incoming, Outgoing


async def send(message: Outgoing) -> None:
    print(f"to {message.user or message.group}: {message.text}")


async def main() -> None:
    settings = ChatSettings(language="en", pictures=False)
    async with Engine("games.db") as engine, Conversation(engine, send, settings) as chat:
        lines = [("Ann", "open"), ("Bob", "nice day"), ("Bob", "join"), ("Ann", "start")]
        for id, (user, text) in enumerate(lines):
            ours = await chat.receive(Incoming(text=text, id=str(id), user=user, group="friends"))
            assert ours == (text != "nice day")
        await chat.drain()


asyncio.run(main())


from showhand.chat import OneBotConversation


async def on_qq() -> None:
    async def call(action: str, params: dict) -> dict:
        print(action, params)  # call the client here, and return its answer's data
        return {"message_id": 1}

    async with Engine("games.db") as engine, OneBotConversation(engine, name="qq") as chat:
        await chat.connect("10001", call)
        event = {"post_type": "message", "message_type": "group", "group_id": 7, "user_id": 11}
        assert await chat.receive_event("10001", {**event, "message_id": 1, "message": "签到"})
        await chat.drain()
        chat.disconnect("10001")


asyncio.run(on_qq())


import anyio
from showhand import InvalidInput
from showhand.chat import Frontend, Host


class Printer(Frontend):
    def __init__(self, name, settings):
        super().__init__(name, settings)
        if "room" not in settings:
            raise InvalidInput("room is missing")

    async def run(self, host: Host) -> None:
        async with Conversation(host.engine, send, name=self.name, public_url=host.public_url):
            await anyio.sleep_forever()  # read your platform here, and call receive
