"""OneBot v11's events and messages, as clients really write and read them."""

import html
import re
from base64 import b64encode
from typing import Any

from msgspec import Struct

from showhand.adapters.chat.messages import Outgoing

ADMINS = ("owner", "admin")  # roles
_CQ_CODE = re.compile(r"\[CQ:([^,\]]+)((?:,[^,\]]*)*)\]")
_CQ_ESCAPE = re.compile(r"&(?:amp|#91|#93|#44);")


class Author(Struct):
    nickname: str | None = None
    card: str | None = None  # the name in this group
    role: str | None = None


class Segment(Struct):
    type: str
    data: dict[str, Any] | None = None


class Event(Struct):
    """Clients differ, so nothing is required, and an id may be a string."""

    post_type: str | None = None
    message_type: str | None = None
    notice_type: str | None = None
    request_type: str | None = None
    sub_type: str | None = None
    time: float | None = None
    message_id: int | str | None = None
    group_id: int | str | None = None
    group_name: str | None = None
    user_id: int | str | None = None
    anonymous: Any = None
    sender: Author | None = None
    message: str | list[Segment] | Segment | None = None
    raw_message: str | None = None
    duration: float | None = None  # of a mute
    flag: str | int | None = None  # names a request in the answer to it
    card_new: str | None = None
    status: Any = None  # of the account, in a heartbeat

    def segments(self) -> list[Segment]:
        message = self.message if self.message is not None else self.raw_message or ""
        if isinstance(message, str):
            return _from_cq(message)
        return message if isinstance(message, list) else [message]

    def values(self, kind: str, key: str) -> list[str]:
        return [str((one.data or {}).get(key, "")) for one in self.segments() if one.type == kind]


def segments_of(message: Outgoing) -> list[dict[str, object]]:
    """Never a string, which the client would search for CQ codes."""
    parts = [("text", {"text": message.text + " " * bool(message.notify)})]
    if message.picture:
        parts.insert(0, ("image", {"file": "base64://" + b64encode(message.picture).decode()}))
    parts += [("at", {"qq": user}) for user in message.notify]
    return [{"type": kind, "data": data} for kind, data in parts]


def number(id: str) -> int | str:
    """An id as clients want it."""
    return int(id) if re.fullmatch(r"-?[0-9]{1,19}", id) else id


def _from_cq(message: str) -> list[Segment]:
    text = _CQ_ESCAPE.sub(lambda found: html.unescape(found[0]), _CQ_CODE.sub(" ", message))
    codes = [
        Segment(kind, dict(pair.partition("=")[::2] for pair in pairs.split(",")))
        for kind, pairs in _CQ_CODE.findall(message)
    ]
    return [Segment("text", {"text": text}), *codes]
