"""A table's news as one message to one player. It holds their cards, so it names no group."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec.structs import replace as with_fields

from showhand import Player, View
from showhand import notices as told
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.messages import Outgoing, Undeliverable
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.snapshot import Snapshot
from showhand.adapters.chat.render import private_text, table_text
from showhand.adapters.chat.render.buttons import private_buttons
from showhand.adapters.chat.render.names import Names
from showhand.adapters.chat.render.news import News, latest


class PrivateMessage:
    def __init__(self, services: Services, player: Player) -> None:
        self.seal_ahead: str | None = None
        self.final = False  # they have had the last message, as they no longer play here
        self._services = services
        self._player = player
        self._advised = False

    async def ready(self, table: Snapshot) -> None:
        await self._services.sender.wait_for(self._player.key)

    async def post(self, table: Snapshot, *, afresh: bool) -> None:
        services, player, names, news = self._services, self._player, table.names, table.news
        view, say = table.view, table.group.say
        if player.id not in table.private:
            moved_on = [say("chat.private.to_group")] * (player.id in table.players)
            lines = news.story(names, with_cards=False) + moved_on
            await services.sender.confide(player.key, "\n".join(lines or [say("chat.done")]))
            self.final = True
            return
        own = await services.engine.view(view.id, player.id, version=view.version)
        own = with_fields(own, dealing=view.dealing)  # which an earlier version does not keep
        call = private_text.call(names, own, table.group.club, services.engine.now())
        if own.options.fold and not (self._advised or view.venue.tournament):
            call.insert(0, say("chat.advice.orders"))
        if view.status == "gathering":
            call += [table_text.seal(say, view)] * (afresh or news.has(told.Opened))
        elif view.next_seal not in (None, self.seal_ahead):
            call.insert(0, table_text.next_seal(say, view))
        begins = view.status == "playing" and (afresh or news.has(told.Started))
        where = [say("chat.where", group=table.group.id, number=view.number)] * begins
        await confide_table(services, table.group, player, names, news, own, call, where)
        self._advised |= own.options.fold
        self.seal_ahead = view.next_seal


async def confide_table(
    services: Services,
    group: Group,
    player: Player,
    names: Names,
    news: News,
    own: View,
    call: Sequence[str],
    heading: Sequence[str] = (),
) -> None:
    """`own` is the player's view of the hand. If a picture is refused, text goes instead."""
    scene = own if own.status == "playing" else news.scene
    picture = await services.renderer.table(names, scene) if scene and group.pictures else None
    buttons = private_buttons(group.say, own) if services.platform.buttons else ()
    message = Outgoing(text="", user=player.key, buttons=buttons)
    for one in [picture, None] if picture else [None]:
        story = [*heading, *latest(news.story(names, with_cards=one is not None))]
        text = table_text.compose(names, own, story, scene, one.legend if one else None, call)
        try:
            await services.sender.send_to(replace(message, text=text, picture=one and one.png))
            return
        except Undeliverable:
            if one is None:
                raise
