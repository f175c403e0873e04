"""The little that both hosts add to `OneBotConversation`."""

from collections.abc import Mapping
from typing import Any

import msgspec

from showhand.adapters.chat.platforms.onebot.frames import Event
from showhand.chat import OneBotConversation, Undeliverable

NAME = "qq"  # the same in both hosts, so that a database can move from one to the other


def could_be_ours(chat: OneBotConversation, event: Mapping[str, Any]) -> bool:
    try:
        read = msgspec.convert(event, Event, strict=False)
    except (msgspec.ValidationError, UnicodeError):
        return False
    return read.post_type == "message" and chat.could_be_ours(" ".join(read.values("text", "text")))


def refusal(answer: Mapping[str, Any]) -> Undeliverable:
    """The error for a call that the client answered as failed."""
    return Undeliverable(str(answer.get("message") or answer.get("wording")))
