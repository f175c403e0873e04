"""A table's news as one message: a new one or an edit, with a picture if one can be had."""

from dataclasses import dataclass, field, replace

import anyio

from showhand import Options, Seat, View
from showhand import notices as told
from showhand.adapters.chat.messages import Outgoing, SlowDown
from showhand.adapters.chat.outbound.channel import Channel
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.snapshot import Snapshot
from showhand.adapters.chat.render import table_text
from showhand.adapters.chat.render.buttons import table_buttons
from showhand.adapters.chat.render.news import latest
from showhand.adapters.chat.render.pictures.renderer import Picture

_PLAIN_SECONDS = 60.0  # how long text stands in after a picture has failed
_BURIED_UNDER = 6  # messages, after which an edit would go unseen
_LINES_KEPT_BY_AN_EDIT = 3
_RECALL_SECONDS = 110.0  # QQ allows about two minutes


@dataclass(frozen=True)
class _Shown:
    """The table's last message."""

    id: str | None = None
    form: object = None  # an edit cannot turn one hand into another, or a picture into text
    position: int = 0  # among the channel's messages
    story: list[str] = field(default_factory=list)
    seats: tuple[Seat, ...] = ()


@dataclass(frozen=True)
class _Recallable:
    id: str
    at: float
    has_cards: bool


class TableMessage:
    def __init__(self, services: Services, channel: Channel) -> None:
        self._services = services
        self._channel = channel
        self._shown = _Shown()
        self._recallable: list[_Recallable] = []
        self._plain_until = 0.0

    async def post(self, table: Snapshot, *, afresh: bool, numbered: bool) -> tuple[str, ...]:
        """Returns the users that were notified. After an error, the next try is plainer."""
        platform, channel, shown = self._services.platform, self._channel, self._shown
        group, news, view = table.group, table.news, table.view
        only_readied = all(isinstance(one, told.Readied) for one in news.worth_telling(True))
        if only_readied and view.seats == shown.seats and not (afresh or news.earlier):
            return ()  # a new cut, which is nobody else's business
        in_full = afresh or platform.edits
        scene = news.scene if in_full or news.has_cards else None
        picture = await self._draw(table, scene) if scene else None
        form = (group.id, (scene or view).id, scene is None, picture is None)
        buried = channel.messages - shown.position >= _BURIED_UNDER
        editing = form == shown.form and not (afresh or buried)

        story = news.story(table.names, with_cards=picture is not None and not in_full)
        if editing and not news.has_cards:  # within a round, the last few moves stay in view
            story = [*shown.story, *story][-max(len(story), _LINES_KEPT_BY_AN_EDIT) :]
        options, early = await self._options(table)
        seal = view.status == "gathering" if in_full else False
        call = self._call(table, options, early, with_seal=seal or news.has(told.Opened))
        text = _text(table, story, scene, picture, call)
        web = self._services.public_url is not None
        message = Outgoing(
            text=group.say("chat.at_table", number=view.venue.number, text=text)
            if numbered
            else text,
            group=group.id,
            topic=channel.topic,
            picture=picture.png if picture else None,
            buttons=table_buttons(group.say, view, options, web=web) if platform.buttons else (),
            replaces=shown.id if editing else None,
            notify=self._to_notify(table, early),
            answers=channel.answers,
            recalls=self._outdated(table, scene) if group.choices.recall and not editing else (),
        )
        id = await self._send(message)
        channel.messages += not editing
        # A result stays on the screen, so whatever follows it is a new message.
        editable = id and platform.edits and not news.has_ending
        position = shown.position if editing else channel.messages
        self._shown = _Shown(id, form if editable else None, position, story, view.seats)
        if not editing:
            self._keep_for_recall(table, message, id, scene)
        return () if editing else message.notify

    async def _send(self, message: Outgoing) -> str | None:
        try:
            return await self._services.sender.post(message)
        except SlowDown:
            raise
        except Exception:
            self._shown = replace(self._shown, form=None)
            if message.picture:
                self._plain_until = anyio.current_time() + _PLAIN_SECONDS
            raise

    async def _draw(self, table: Snapshot, view: View) -> Picture | None:
        if not table.group.pictures or anyio.current_time() < self._plain_until:
            return None
        return await self._services.renderer.table(table.names, view)

    async def _options(self, table: Snapshot) -> tuple[Options, dict[str, Options]]:
        """What the awaited player may do, and what those after them may answer now.

        Both could be worked out by anybody. A held move is secret unless it was typed in the
        group, so a player who gave one in private is still listed as if they had not.
        """
        engine, view = self._services.engine, table.view
        if view.status != "playing":
            return Options(), {}
        options = (await engine.view(view.id, view.to_act[0], version=view.version)).options
        early = {}
        for player in table.still_in_chat if table.group.pace == "quiet" else ():
            theirs = await engine.view(view.id, player.id)
            answered = theirs.held is not None and player.key in self._channel.typists
            if theirs.early and theirs.version == view.version and not answered:
                early[player.id] = theirs.early
        return options, early

    def _call(
        self, table: Snapshot, options: Options, early: dict[str, Options], *, with_seal: bool
    ) -> list[str]:
        """The message's last lines, which say who is to do what."""
        services, view, names = self._services, table.view, table.names
        if view.over:
            return [] if view.venue.kind == "tournament" else [names.say("chat.closed")]
        seal = [table_text.seal(names.say, view)] * with_seal
        if view.status == "gathering":
            return table_text.gathering(names, view, services.engine.now()) + seal
        if view.swapping:
            awaited = [player.id for player in table.awaited_in_chat]
            return [*seal, table_text.swap_prompt(names, view, awaited, services.cards_by)]
        on_web = bool(table.awaited) and not (table.awaited_in_chat or view.away)
        prompt = table_text.bet_prompt(names, view, options, on_web=on_web)
        return [*seal, prompt, *table_text.early_prompts(names, view, early)]

    def _to_notify(self, table: Snapshot, early: dict[str, Options]) -> tuple[str, ...]:
        view, quiet = table.view, table.group.pace == "quiet"
        if view.status == "gathering":
            hurried = quiet and table.news.has(told.Readied) and not table.news.has(told.Sat)
            return tuple(player.key for player in table.awaited_in_chat) if hurried else ()
        if view.swapping and self._services.cards_by == "private" and not quiet:
            return ()  # the private message notifies them
        awaited = table.awaited if view.away else table.awaited_in_chat
        return (*(player.key for player in awaited), *(table.players[id].key for id in early))

    def _outdated(self, table: Snapshot, scene: View | None) -> tuple[str, ...]:
        """The last message that shows the cards stays until another does, or the hand ends."""
        since = anyio.current_time() - _RECALL_SECONDS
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
            self._recallable.append(_Recallable(id, anyio.current_time(), scene is not None))


def _text(
    table: Snapshot, story: list[str], scene: View | None, picture: Picture | None, call: list[str]
) -> str:
    seats = list(picture.legend) if picture else []
    if scene and not picture and scene.status == "playing":
        names = table.names
        seats = [table_text.heading(names.say, scene), *table_text.seat_lines(names, scene)]
    gap = "\n\n" if seats or table.view.status != "playing" else "\n"
    return gap.join("\n".join(part) for part in (latest(story), seats, call) if part)
