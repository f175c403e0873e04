"""One place that we write to: a group, or one topic or channel of it."""

from collections import deque
from dataclasses import dataclass, field
from math import inf
from time import monotonic

from anyio.abc import TaskGroup

from showhand.adapters.chat.messages import Button, Outgoing, SlowDown, Undeliverable
from showhand.adapters.chat.outbound.sender import report
from showhand.adapters.chat.outbound.services import Services

_FRESH_SECONDS = 30.0
_MOST_WAITING = 30
_MOST_LETTERS = 1500


@dataclass(frozen=True)
class Post:
    """Something to say that is not a table: an answer, or a reminder."""

    text: str
    picture: bytes | None = None
    caption: str | None = None  # stands in for `text` while the picture gets through
    notify: tuple[str, ...] = ()
    buttons: tuple[tuple[Button, ...], ...] = ()
    sign_in: Button | None = None
    is_link: bool = False
    at: float = field(default_factory=monotonic, compare=False)

    @property
    def goes_alone(self) -> bool:
        """A link can get a message blocked, and must not take anything else with it."""
        return self.is_link or bool(self.picture or self.sign_in or self.notify)


class Channel:
    """Posts that wait together go as one message. One that has waited too long is dropped."""

    def __init__(self, services: Services, tasks: TaskGroup, club: str, topic: str) -> None:
        self.club = club
        self.topic = topic
        self.messages = 0  # how many we know of there, which tells how far up the screen a table is
        self.answers: str | None = None  # the id of the latest one that was for us
        self.advised_at = -inf  # when it was last told of early moves and standing orders
        self._services = services
        self._tasks = tasks
        self._waiting: deque[Post] = deque(maxlen=_MOST_WAITING)
        self._sending = False

    @property
    def idle(self) -> bool:
        return not self._sending

    def post(self, post: Post) -> None:
        if post not in self._waiting:
            self._waiting.append(post)
        if not self._sending:
            self._sending = True
            self._tasks.start_soon(self._send_all)

    async def send(self, post: Post) -> None:
        """Send it now, or raise. If a picture is refused, its text goes instead."""
        group = await self._services.groups.get(self.club)
        message = Outgoing(
            text=post.caption or post.text,
            group=group.id,
            topic=self.topic,
            picture=post.picture,
            notify=post.notify,
            buttons=post.buttons,
            answers=self.answers,
            sign_in=post.sign_in,
        )
        try:
            await self._services.sender.post(message)
        except Undeliverable:
            if not post.picture:
                raise
            await self.send(Post(post.text, sign_in=post.sign_in))
        self.messages += 1

    async def _send_all(self) -> None:
        services = self._services
        while self._waiting:
            post = None
            try:
                await services.sender.wait((await services.groups.get(self.club)).id)
                if post := self._take():
                    await self.send(post)
            except SlowDown:
                self._waiting.extendleft([post] if post else [])
            except Exception as error:
                report(error)
                if post is None:  # the group itself cannot be read
                    self._waiting.clear()
        self._sending = False

    def _take(self) -> Post | None:
        """The next message's worth."""
        waiting = self._waiting
        while waiting and waiting[0].at < monotonic() - _FRESH_SECONDS:
            waiting.popleft()
        post = waiting.popleft() if waiting else None
        while post and waiting and not (post.goes_alone or waiting[0].goes_alone):
            if len(post.text) + len(waiting[0].text) >= _MOST_LETTERS:
                break
            post = Post(f"{post.text}\n{waiting.popleft().text}", at=post.at)
        return post
