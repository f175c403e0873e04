"""All that passes between the conversation and a platform."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from showhand import ShowhandError


@dataclass(frozen=True, kw_only=True)
class Incoming:
    """A message, a slash command or a tap on a button. Every id is the platform's own."""

    text: str = field(repr=False)  # for a tap, the button's `data`
    id: str  # the same again when the message is redelivered
    user: str
    name: str = ""
    group: str | None = None  # None in a private chat
    group_name: str = ""
    topic: str = ""  # a forum topic or a channel, which has tables of its own
    time: float | None = None  # when it was sent, in seconds by the platform's clock
    tapped: bool = False
    mentions: tuple[str, ...] = ()  # other people that it points at
    addressed: bool = False  # it mentions the bot itself
    quoting: bool = False  # it quotes a message, so the client may have added the mentions
    # A function is called only when it matters, for a platform that has to be asked.
    admin: bool | Callable[[], Awaitable[bool]] = False
    # Shows text to the speaker alone, as an alert or an ephemeral message does.
    whisper: Callable[[str], Awaitable[object]] | None = None


class Button(NamedTuple):
    label: str
    data: str  # at most 64 bytes of ASCII


@dataclass(frozen=True, kw_only=True)
class Outgoing:
    """Plain text for a group, or for `user` alone when that is set.

    A message that holds a secret has `user` and never `group`.
    """

    text: str = field(repr=False)
    group: str | None = None  # with `user` too, only in a greeting that anybody may read
    topic: str = ""
    user: str | None = None
    picture: bytes | None = field(default=None, repr=False)  # a PNG
    buttons: tuple[tuple[Button, ...], ...] = ()  # rows of at most five
    replaces: str | None = None  # the id of a message to edit
    notify: tuple[str, ...] = ()  # the users who owe an answer
    answers: str | None = None  # the id of the latest `Incoming` of ours in the same chat
    recalls: tuple[str, ...] = ()  # the ids of messages to take back once this one is sent
    sign_in: Button | None = None  # the label of a sign-in button, and the id of its table


Send: TypeAlias = Callable[[Outgoing], Awaitable[str | None]]
"""Returns once the platform has the message, with its id if that is known, or else raises."""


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

    buttons: bool = False
    whispers: bool = True  # every tap on a button comes with a `whisper`
    private_messages: bool = True  # `send` can reach a group's member alone
    links: bool = True  # without them, an address is sent only as a QR code
    edits: bool = False
    slash: bool = False  # commands are spelled /join
    mention: bool = False  # a group's message reaches us only if it mentions the bot
    escape: Callable[[str], str] = str  # makes a nickname inert
    # With "button", a browser signs in by `Outgoing.sign_in`, and no link goes in a whisper.
    sign_in: Literal["code", "whisper", "button"] = "code"
