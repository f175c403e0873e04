"""Show Hand inside a NoneBot2 bot on OneBot v11. Put this file among your plugins."""

from nonebot import get_bot, get_driver, on_message
from nonebot.adapters.onebot.v11 import ActionFailed, Message, MessageEvent
from nonebot.adapters.onebot.v11 import MessageSegment as Segment
from nonebot.matcher import Matcher

from showhand import Engine
from showhand.chat import ChatSettings, Conversation, Incoming, Outgoing, Undeliverable


async def send(out: Outgoing) -> None:
    message = Message([Segment.image(out.picture)] if out.picture else []) + Segment.text(out.text)
    # QQ may post a private message in the group that it names. One that holds a card names none.
    ids = {key: int(id) for key, id in (("user_id", out.user), ("group_id", out.group)) if id}
    action = "send_private_msg" if out.user else "send_group_msg"
    try:
        await get_bot().call_api(action, message=message, **ids)
    except ActionFailed as error:
        raise Undeliverable("QQ refused the message") from error


engine = Engine("showhand.db")
chat = Conversation(engine, send, ChatSettings(language="zh-Hans"), name="qq")
driver = get_driver()
driver.on_bot_connect(chat.resume)
driver.on_bot_disconnect(chat.pause)
driver.on_shutdown(engine.close)
driver.on_shutdown(chat.close)  # NoneBot runs these last to first


@driver.on_startup
async def start() -> None:
    await engine.start()
    await chat.start(connected=False)


@on_message(block=False).handle()
async def listen(event: MessageEvent, matcher: Matcher) -> None:
    message = Incoming(
        text=event.get_plaintext(),
        id=str(event.message_id),
        time=event.time,
        user=event.get_user_id(),
        name=event.sender.card or event.sender.nickname or "",
        group=str(event.group_id) if event.message_type == "group" else None,
        mentions=tuple(str(at.data["qq"]) for at in event.message["at"]),
        admin=event.sender.role in ("owner", "admin"),
    )
    if await chat.receive(message):
        matcher.stop_propagation()
