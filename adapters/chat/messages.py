"""All that passes between the conversation and a platform."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from showhand.core.errors import ShowhandError


@dataclass(frozen=True, kw_only=True)
class Incoming:
    """A message, a slash command or a tap on a button. Every id is the platform's own."""

    text: str = field(repr=False)  # for a tap, the button's `data`
    id: str  # the same again when the message is redelivered
    user: str
    name: str = ""
    group: str | None = None  # None in a private chat
    topic: str = ""  # a forum topic or a channel, which has a table of its own
    time: float | None = None  # when it was sent, in seconds by the platform's clock
    tapped: bool = False
    mentions: tuple[str, ...] = ()  # other people that it points at
    # A function is called only when it matters, for a platform that has to be asked.
    admin: bool | Callable[[], Awaitable[bool]] = False
    # Shows text to the speaker alone, as an alert or an ephemeral message does.
    whisper: Callable[[str], Awaitable[object]] | None = None


class Button(NamedTuple):
    label: str
    data: str  # at most 64 bytes of ASCII


@dataclass(frozen=True, kw_only=True)
class Outgoing:
    """Plain text for a group, or for `user` alone when that is set."""

    text: str = field(repr=False)
    group: str | None = None  # with `user` too, only in a greeting that anybody may read
    topic: str = ""
    user: str | None = None
    picture: bytes | None = field(default=None, repr=False)  # a PNG
    buttons: tuple[tuple[Button, ...], ...] = ()  # rows of at most five
    replaces: str | None = None  # the id of a message to edit
    notify: tuple[str, ...] = ()  # the users who are awaited


Send: TypeAlias = Callable[[Outgoing], Awaitable[str | None]]
"""Returns once the platform has the message, with its id if it can be edited, or else raises."""


class Undeliverable(ShowhandError):
    """For `send` to raise when the platform says no. Any other error counts as a passing fault."""


class SlowDown(ShowhandError):
    """For `send` to raise when the platform asks for a pause."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = seconds


@dataclass(frozen=True, kw_only=True)
class Platform:
    """What a platform can do. The default is plain messages, with cards sent in private."""

    buttons: bool = False  # and taps come with a `whisper`, so no private message is needed
    edits: bool = False
    slash: bool = False  # commands are spelled /join
    escape: Callable[[str], str] = str  # makes a nickname inert
