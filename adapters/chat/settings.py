"""What an operator can set for any chat frontend."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from showhand.adapters.text.languages import Language

Pace = Literal["quiet", "full", "private"]
PerMinute = Annotated[int, Meta(ge=5, le=60_000)]


class ChatSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    language: Language = "en"  # of a group that has not chosen one
    groups: tuple[int | str, ...] = ()  # those served; all, if none is listed
    admins: tuple[int | str, ...] = ()  # users who count as admins in every group
    prefix: str = ""
    prefixed: tuple[str, ...] = ()  # the words that need the prefix; all, if none is listed
    prefix_common: bool = (
        False  # the words that other bots often own, such as 签到, need the prefix
    )
    disabled: tuple[str, ...] = ()  # words that are left to another bot
    pace: Pace | None = None  # by default, full where messages can be edited and quiet elsewhere
    pictures: bool = True
    font: str | None = None
    messages_per_minute: PerMinute | None = None  # in one group

    def __repr__(self) -> str:
        return f"{type(self).__name__}(...)"  # a transport's settings hold its token
