"""Turns news into the table's message: a new one or an edit, with a picture if one can be had."""

import anyio

from showhand import Seat, View
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.messages import Outgoing, SlowDown
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.render import table_text
from showhand.adapters.chat.render.buttons import table_buttons
from showhand.adapters.chat.render.news import News, latest
from showhand.adapters.chat.render.translator import Translator

_PLAIN_SECONDS = 60.0  # how long text stands in after a picture has failed
_BURIED_UNDER = 6  # messages, after which an edit would go unseen
_LINES_KEPT_BY_AN_EDIT = 3


class Poster:
    def __init__(self, services: Services, topic: str) -> None:
        self.buried = 0  # how many messages have come since the table's
        self.answers: str | None = None
        self._services = services
        self._topic = topic
        self._message: str | None = None
        self._form: object = None  # an edit cannot turn one hand into another, or a picture to text
        self._story: list[str] = []
        self._seats: tuple[Seat, ...] = ()
        self._plain_until = 0.0

    async def post(self, group: Group, news: News, *, afresh: bool) -> None:
        """Raises if it was not delivered. The next try is then plainer, and is no edit."""
        services, say, view = self._services, group.say, news.view
        if news.only_readied and view.seats == self._seats and not afresh:
            return  # a new cut, which is nobody else's business
        in_full = afresh or services.platform.edits
        scene = news.scene if in_full or news.has_cards else None
        picture = await self._draw(say, scene) if scene else None
        form = (group.id, (scene or view).id, scene is None, picture is None)
        editing = form == self._form and not afresh and self.buried < _BURIED_UNDER

        story = news.story(say, with_cards=picture is not None and not in_full)
        if editing and not news.has_cards:  # within a round, the last few moves stay in view
            story = [*self._story, *story][-max(len(story), _LINES_KEPT_BY_AN_EDIT) :]
        table = []
        if scene and scene is view and not picture:
            table = [table_text.heading(say, scene), *table_text.seat_lines(say, scene)]
        call = self._call(say, news, with_seal=in_full or news.has_seal)
        gap = "\n\n" if table or view.status != "playing" else "\n"
        message = Outgoing(
            text=gap.join("\n".join(part) for part in (latest(story), table, call) if part),
            group=group.id,
            topic=self._topic,
            picture=picture,
            buttons=table_buttons(say, view, news.options) if services.platform.buttons else (),
            replaces=self._message if editing else None,
            answers=self.answers,
            notify=await self._awaited(view),
        )
        try:
            id = await services.sender.post(message)
        except SlowDown:
            raise
        except Exception:
            self._form = None
            if picture:
                self._plain_until = anyio.current_time() + _PLAIN_SECONDS
            raise
        # A result stays on the screen, so whatever follows it is a new message.
        lasting = id and services.platform.edits and not (news.earlier or view.over)
        self._message, self._form, self._story = id, form if lasting else None, story
        self._seats, self.buried = view.seats, self.buried if editing else 0

    def _call(self, say: Translator, news: News, *, with_seal: bool) -> list[str]:
        view, services = news.view, self._services
        if view.status == "gathering":
            return table_text.gathering(say, view, services.engine.now(), with_seal=with_seal)
        if view.status == "playing":
            return [
                table_text.prompt(say, view, news.options, services.platform.cards_by == "whisper")
            ]
        return [say("chat.closed")]

    async def _draw(self, say: Translator, view: View) -> bytes | None:
        if anyio.current_time() < self._plain_until:
            return None
        return await self._services.renderer.paint(say, view)

    async def _awaited(self, view: View) -> tuple[str, ...]:
        """Only a bet calls for a nudge: a swap comes by private message, and a deal can wait."""
        if view.status != "playing" or view.swapping:
            return ()
        people = [s.player for s in view.seats if s.player in view.to_act and not s.bot]
        return tuple([(await self._services.engine.get_player(id)).key for id in people])
