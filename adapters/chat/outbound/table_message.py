"""A table's news as one message to its group: a new one or an edit, with a picture if it can."""

from collections.abc import Callable
from time import monotonic

import anyio
from msgspec import Struct
from msgspec.structs import replace

from showhand import Options, Seat, View
from showhand import notices as told
from showhand.adapters.chat.messages import Outgoing, SlowDown
from showhand.adapters.chat.outbound import pacing
from showhand.adapters.chat.outbound.channel import Channel, Post
from showhand.adapters.chat.outbound.private_cards import PrivateCards
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.snapshot import Snapshot
from showhand.adapters.chat.render import table_text
from showhand.adapters.chat.render.buttons import table_buttons
from showhand.adapters.chat.render.news import News, latest
from showhand.adapters.chat.render.pictures.renderer import Picture

_PLAIN_SECONDS = 60.0  # how long text stands in after a picture has failed
_CARDS_FIRST_SECONDS = 1.0
_ADVICE_SECONDS = 6 * 3600.0  # so once in an evening
_BURIED_UNDER = 6  # messages, after which an edit would go unseen
_LINES_KEPT_BY_AN_EDIT = 3
_RECALL_SECONDS = 110.0  # QQ allows about two minutes


class _Shown(Struct, frozen=True):
    """The table's last message."""

    id: str | None = None
    form: object = None  # an edit cannot turn one hand into another, or a picture into text
    position: int = 0  # among the channel's messages
    story: list[str] = []
    seats: tuple[Seat, ...] = ()


class _Recallable(Struct, frozen=True):
    id: str
    at: float
    has_cards: bool


class TableMessage:
    def __init__(
        self,
        services: Services,
        channel: Channel,
        cards: PrivateCards,
        numbered: Callable[[], bool],
    ) -> None:
        self.seal_ahead: str | None = None
        self._services = services
        self._channel = channel
        self._cards = cards
        self._numbered = numbered
        self._shown = _Shown()
        self._notified: dict[str, tuple[str, int]] = {}  # of which decision, by user
        self._recallable: list[_Recallable] = []
        self._plain_until = 0.0

    async def ready(self, table: Snapshot) -> None:
        await self._services.sender.wait(table.group.id)
        if self._cards.untried:
            with anyio.move_on_after(_CARDS_FIRST_SECONDS):
                await self._cards.first_tries()

    async def post(self, table: Snapshot, *, afresh: bool) -> None:
        """After an error, the next try is plainer. A tournament's honours wait for its own news."""
        if not table.news.has_ending or table.view.venue.tournament:
            return await self._post(table, [], afresh=afresh)
        async with self._services.herald.news(table.group) as honours:
            return await self._post(table, honours, afresh=afresh)

    async def _post(self, table: Snapshot, honours: list[str], *, afresh: bool) -> None:
        services, channel, shown = self._services, self._channel, self._shown
        platform, group, news, view = services.platform, table.group, table.news, table.view
        only_readied = all(isinstance(one, told.Readied) for one in news.worth_telling(True))
        if only_readied and view.seats == shown.seats and not (afresh or news.earlier or honours):
            return  # a new cut, which is nobody else's business
        in_full = afresh or platform.edits
        scene = news.scene if in_full or news.has_cards else None
        picture = await self._draw(table, scene) if scene else None
        form = (group.id, (scene or view).id, scene is None, picture is None)
        buried = channel.messages - shown.position >= _BURIED_UNDER
        editing = form == shown.form and not (afresh or buried)

        unread = _unread(table) if table.quiet and not in_full else news
        story = unread.story(table.names, with_cards=picture is not None and not in_full)
        if editing and not news.has_cards:  # within a round, the last few moves stay in view
            story = [*shown.story, *story][-max(len(story), _LINES_KEPT_BY_AN_EDIT) :]
        options = await self._options(view)
        call = self._call(table, options, in_full=in_full)
        advising = table.quiet and options.fold and not (table.apart or platform.buttons)
        advising = advising and monotonic() > channel.advised_at + _ADVICE_SECONDS
        call += [group.say("chat.advice.group")] * advising
        call += self._seals(table, in_full=in_full)
        legend = picture.legend if picture else None
        text = table_text.compose(
            table.names, view, [*latest(story), *honours], scene, legend, call
        )
        web = services.public_url is not None
        message = Outgoing(
            text=group.say("chat.at_table", number=view.venue.number, text=text)
            if view.venue.number and self._numbered()
            else text,
            group=group.id,
            topic=channel.topic,
            picture=picture.png if picture else None,
            buttons=table_buttons(group.say, view, options, web=web) if platform.buttons else (),
            replaces=shown.id if editing else None,
            notify=self._to_notify(table),
            answers=channel.answers,
            recalls=self._outdated(table, scene) if group.choices.recall and not editing else (),
        )
        id = await self._send(message)
        self.seal_ahead = view.next_seal
        if advising:
            channel.advised_at = monotonic()
        channel.messages += not editing
        # A result stays on the screen, so whatever follows it is a new message.
        editable = id and platform.edits and not news.has_ending
        position = shown.position if editing else channel.messages
        self._shown = _Shown(id, form if editable else None, position, story, view.seats)
        if not editing:
            self._keep_for_recall(table, message, id, scene)
            self._notified |= dict.fromkeys(message.notify, table.decision)

    def remind(self, table: Snapshot, now: float) -> float:
        """Mention slow players whom no new message has mentioned, and say when the next is due."""
        times = {
            player.id: pacing.remind_at(table, player)
            for player in table.awaited
            if (self._services.platform.edits or table.quiet or player.via)
            and self._notified.get(player.key) != table.decision
        }
        if late := [table.players[id] for id, at in times.items() if at <= now]:
            names = table.names.listing(table.view, [player.id for player in late])
            on_web = any(player.via for player in late)
            text = table.group.say("chat.remind.web" if on_web else "chat.remind", names=names)
            self._notified |= {player.key: table.decision for player in late}
            if table.group.listening and table.view.venue.place is not None:
                self._channel.post(Post(text, notify=tuple(player.key for player in late)))
        return min((at for at in times.values() if at > now), default=pacing.NEVER)

    async def _send(self, message: Outgoing) -> str | None:
        try:
            return await self._services.sender.post(message)
        except SlowDown:
            raise
        except Exception:
            self._shown = replace(self._shown, form=None)
            if message.picture:
                self._plain_until = monotonic() + _PLAIN_SECONDS
            raise

    async def _draw(self, table: Snapshot, view: View) -> Picture | None:
        if not table.group.pictures or monotonic() < self._plain_until:
            return None
        return await self._services.renderer.table(table.names, view)

    async def _options(self, view: View) -> Options:
        """What the awaited player may do, which anybody could work out."""
        if view.status != "playing":
            return Options()
        engine = self._services.engine
        return (await engine.view(view.id, view.to_act[0], version=view.version)).options

    def _call(self, table: Snapshot, options: Options, *, in_full: bool) -> list[str]:
        """The lines that say who is to do what."""
        services, view, names = self._services, table.view, table.names
        now = services.engine.now()
        if view.over:
            return table_text.closing(names.say, view, table.group.club, now)
        if view.status == "gathering":
            lines = table_text.gathering(names, view, now)
            return [*lines[:-1], names.say("chat.private.invitation")] if table.apart else lines
        if view.swapping:
            awaited = [player.id for player in table.awaited_in_group]
            return [table_text.swap_prompt(names, view, awaited, services.cards_by)]
        on_web = bool(table.awaited) and not (table.awaited_in_group or view.away)
        prompt = table_text.bet_prompt(names, view, options, on_web=on_web)
        typed_at_us = services.platform.mention and not on_web
        return [prompt, *[names.say("chat.mention_first")] * typed_at_us]

    def _seals(self, table: Snapshot, *, in_full: bool) -> list[str]:
        view, say = table.view, table.group.say
        this = table.news.has(told.Opened) or (in_full and view.status == "gathering")
        lines = [table_text.seal(say, view)] * (this and not view.over)
        if view.next_seal and (in_full or view.next_seal != self.seal_ahead):
            lines.append(table_text.next_seal(say, view))
        return lines

    def _to_notify(self, table: Snapshot) -> tuple[str, ...]:
        view, news, awaited = table.view, table.news, table.awaited_in_group
        if view.status == "gathering":
            hurried = table.quiet and news.has(told.Readied) and not news.has(told.Sat)
            return tuple(one.key for one in awaited if hurried and one.id not in view.dealing)
        if view.away:
            return tuple(one.key for one in table.awaited)
        if view.swapping and self._services.cards_by == "private" and not table.quiet:
            return ()  # the private message notifies them
        # Whoever has just spoken is there, and is reminded only if they keep the table waiting.
        since = min(view.asked_at, table.voices.latest_at)
        soon = self._services.engine.now() < since + pacing.patience(view)
        present = table.voices.latest if table.quiet and soon else None
        return tuple(one.key for one in awaited if one.key != present)

    def _outdated(self, table: Snapshot, scene: View | None) -> tuple[str, ...]:
        """The last message that shows the cards stays until another does, or the hand ends."""
        since = monotonic() - _RECALL_SECONDS
        recent = [one for one in self._recallable if one.at > since]
        return tuple(
            one.id for one in recent if scene or table.news.has_ending or not one.has_cards
        )

    def _keep_for_recall(
        self, table: Snapshot, message: Outgoing, id: str | None, scene: View | None
    ) -> None:
        """A result and a seal are the group's record, and are never taken back."""
        self._recallable = [one for one in self._recallable[-4:] if one.id not in message.recalls]
        if id and not (table.news.has_ending or table.news.has(told.Opened)):
            self._recallable.append(_Recallable(id, monotonic(), scene is not None))


def _unread(table: Snapshot) -> News:
    """The news, less the moves that the group has just read."""
    news, earlier = table.news, table.news.earlier
    notices = tuple(one for one in news.notices if not table.was_read(one))
    return News(news.view, notices, earlier and _unread(replace(table, news=earlier)))
