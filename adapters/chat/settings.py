"""What an operator can set for any chat frontend."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from showhand.adapters.text.languages import Language

Pace = Literal["quiet", "full", "private"]
PerMinute = Annotated[int, Meta(ge=5, le=60_000)]


class ChatSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    language: Language = "en"  # of a group that has not chosen one; on QQ it is zh-Hans
    # The ids of those served, or of Discord servers; if none, all.
    groups: tuple[int | str, ...] = ()
    admins: tuple[int | str, ...] = ()  # users who count as admins in every group
    prefix: str = ""  # needed before a word, but not before a move or with a platform's slash
    prefixed: tuple[str, ...] = ()  # the words that need the prefix; all, if none is listed
    prefix_common: bool = False  # words that other bots often own need the prefix, or else 梭哈
    disabled: tuple[str, ...] = ()  # words that are left to another bot; their synonyms work
    pace: Pace | None = None  # by default, full where messages can be edited and quiet elsewhere
    pictures: bool = True  # false keeps pictures out of every group
    font: str | None = None  # a font file for the pictures; by default, one is found
    # In one group, and twice as many in a private chat. By default it is 20 on Telegram, 30 on
    # Discord, and unlimited on QQ.
    messages_per_minute: PerMinute | None = None

    def __repr__(self) -> str:
        return f"{type(self).__name__}(...)"  # a transport's settings hold its token
