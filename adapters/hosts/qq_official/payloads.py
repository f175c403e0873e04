"""The official API's events and messages, as JSON."""

import html
import re
from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from showhand.chat import Button, Incoming, Outgoing

Form = Literal["keyboard", "markdown", "plain"]

_LABEL_LETTERS = 10
_TEXT, _MARKDOWN, _MEDIA = 0, 2, 7  # kinds of message
_QUOTING = 103
_CALLBACK, _ANYBODY = 1, 2  # what a button does, and who may tap it
_MARKUP = re.compile(r"<[^<>]*>")  # mentions and faces. A typed bracket comes as an entity.


class Member(Struct):
    member_openid: str = ""
    username: str | None = None
    member_role: str | None = None
    bot: bool | None = None
    is_you: bool | None = None
    scope: str | None = None  # "all" in a mention of everybody


class Message(Struct):
    id: str
    group_openid: str
    author: Member
    content: str = ""
    timestamp: str | int | None = None
    mentions: list[Member] | None = None
    message_type: int | None = None
    group_name: str | None = None

    def incoming(self) -> Incoming:
        mentions = self.mentions or []
        everybody = " @all" * any(one.scope == "all" for one in mentions)
        return Incoming(
            text=html.unescape(_MARKUP.sub(" ", self.content)).strip() + everybody,
            id=self.id,
            user=self.author.member_openid,
            name=self.author.username or "",
            group=self.group_openid,
            group_name=self.group_name or "",
            time=_seconds(self.timestamp),
            mentions=tuple(one.member_openid for one in mentions if not one.is_you),
            quoting=self.message_type == _QUOTING,
            admin=self.author.member_role in ("owner", "admin"),
        )


class _Resolved(Struct):
    button_data: str | None = None


class _TapData(Struct):
    resolved: _Resolved


class Tap(Struct):
    id: str
    event_id: str  # of the envelope that it came in, which is what a reply names
    group_openid: str
    group_member_openid: str
    data: _TapData
    timestamp: str | int | None = None

    def incoming(self) -> Incoming:
        return Incoming(
            text=self.data.resolved.button_data or "",
            id=self.id,
            user=self.group_member_openid,
            group=self.group_openid,
            time=_seconds(self.timestamp),
            tapped=True,
        )


def body(message: Outgoing, form: Form, media: str | None) -> dict[str, Any]:
    """Buttons hang under Markdown alone, and a mention is only a mention there."""
    text = message.text
    if form == "plain":
        kind = {"msg_type": _MEDIA, "media": {"file_info": media}} if media else {"msg_type": _TEXT}
        return {**kind, "content": text}
    mentions = (f'<qqbot-at-user id="{user}" />' for user in message.notify)
    rows = [{"buttons": [_button(one) for one in row]} for row in message.buttons]
    keyboard = {"keyboard": {"content": {"rows": rows}}} if form == "keyboard" else {}
    return {"msg_type": _MARKDOWN, "markdown": {"content": " ".join([text, *mentions])}, **keyboard}


def _button(button: Button) -> dict[str, Any]:
    label = _fitted(button.label)
    return {
        "id": button.data.rpartition(":")[2],
        "render_data": {"label": label, "visited_label": label, "style": 1},
        "action": {
            "type": _CALLBACK,
            "permission": {"type": _ANYBODY},
            "data": button.data,
            "unsupport_tips": button.label,
        },
    }


def _fitted(label: str) -> str:
    """Words are dropped from the front, since the amount or the level comes last."""
    while len(label) > _LABEL_LETTERS and " " in label:
        label = label.partition(" ")[2]
    return label[-_LABEL_LETTERS:]


def _seconds(timestamp: str | int | None) -> float | None:
    try:
        text = str(timestamp)
        return float(text) if text.isdecimal() else datetime.fromisoformat(text).timestamp()
    except ValueError:
        return None
