"""Before the deal: opening a table, coming and going, getting ready and cutting."""

from collections.abc import Iterable

from showhand import MAX_CUT_BYTES, InvalidInput, Move, Player, Refusal, Refused, Request, View
from showhand.adapters.chat.inbound.context import Chatter, Context, Declined, Reply
from showhand.adapters.text.languages import LANGUAGES, Say
from showhand.adapters.text.typing_habits import plain
from showhand.adapters.text.wording import show_level, show_room
from showhand.core.checks import check_text


async def open_table(ex: Context) -> Reply | None:
    rooms, say = ex.group.club.settings.rooms, ex.say
    room = room_named(ex.said.argument, rooms) if ex.said.argument else "classic"
    if room is None:
        unknown = say("chat.no_room", rooms=say.listing(map(say.room, rooms)))
        # 开桌 can only be meant for us, while 梭哈 and "open" also begin sentences.
        sure = ex.said.spaced and plain(ex.message.text).startswith("开桌")
        raise Declined(unknown) if sure else ex.unless_chatter(unknown)
    if ex.view and not ex.view.over:
        seated = ex.view.seat is not None and ex.view.status == "gathering"
        return Reply(say("chat.already_open.seated" if seated else "chat.already_open"))
    if ex.view:
        ex.refuse_if_older(ex.view, ex.view.asked_at)
    player = await _admit(ex)
    await ex.engine.open_table(player.id, room, place=ex.message.topic, request=ex.request)
    ex.skew.restart()
    return None


async def join(ex: Context) -> Reply | None:
    if ex.view is None or ex.view.over:
        return Reply(ex.say("chat.no_table"))
    view = ex.view
    ex.refuse_if_older(view, view.opened_at)
    if ex.player and ex.player.hand == view.id:
        if view.seat is None:
            return Reply(ex.say("chat.queued"))
        return await _ready(ex, ex.player, view)
    player = await _admit(ex)
    sitting = Request(f"{ex.request.id}/sit", ex.request.raw)
    async with ex.board.steady:
        outcome = await ex.engine.sit(player.id, view.venue.table, queue=True, request=sitting)
        after = await ex.engine.view(outcome.hand, player.id)
        # A cut only counts if it comes after the seal, so nobody is made ready for a later hand.
        if after.id == view.id and after.options.ready:
            return await _ready(ex, player, after)
    return None


async def start(ex: Context) -> Reply | None:
    view = ex.table()
    if view.seat is None and view.status == "gathering":
        return Reply(ex.say("chat.not_seated"))
    player, view = ex.seat()
    ex.refuse_if_older(view, view.opened_at)
    if len(view.seats) == 1:
        return Reply(ex.say("chat.alone"))
    return await _ready(ex, player, view)


async def cut(ex: Context) -> Reply | None:
    if not ex.said.spaced:
        raise Chatter
    player, view = ex.seat()
    ex.refuse_if_older(view, view.opened_at)
    if view.status != "gathering":
        raise Refused(Refusal("already_started"))
    try:
        text = check_text("a cut", ex.said.argument, MAX_CUT_BYTES)
    except InvalidInput:
        text = ""
    if not text:
        return Reply(ex.say("chat.cut.how", seal=view.seal))
    if view.options.ready:  # kept until they are ready, so that cutting starts no hand
        await ex.engine.set_note(player.club, f"cut:{player.id}", f"{view.id} {text}")
    else:
        await ex.engine.move(player.id, view.id, Move("ready", cut=text), request=ex.request)
    return Reply(ex.say("chat.cut.done"))


async def leave(ex: Context) -> Reply | None:
    view = ex.table()
    if ex.player is None or ex.player.hand != view.id:
        raise ex.unless_chatter(ex.say("refusal.not_seated"))
    ex.refuse_if_older(view, view.opened_at)
    await ex.engine.leave(ex.player.id, request=ex.request)
    return None


async def add_bot(ex: Context) -> Reply | None:
    levels, say = ex.services.bots, ex.say
    spellings = {plain(show_level(Say(tag), one)): one for one in levels for tag in LANGUAGES}
    level = spellings.get(ex.said.argument) if ex.said.argument else levels[0]
    if level is None:
        names = say.listing(say.escape(show_level(say, one)) for one in levels)
        unknown = say("chat.no_level", levels=names)
        sure = ex.said.spaced and ex.view and ex.view.seat is not None
        raise Declined(unknown) if sure else ex.unless_chatter(unknown)
    player, view = ex.seat()
    ex.refuse_if_older(view, view.opened_at)
    await ex.engine.add_bot(player.id, view.id, level, request=ex.request)
    return None


async def remove_bot(ex: Context) -> Reply | None:
    player, view = ex.seat()
    ex.refuse_if_older(view, view.opened_at)
    computers = [seat.player for seat in view.seats if seat.bot]
    if not computers:
        return Reply(ex.say("chat.no_computer"))
    await ex.engine.remove_bot(player.id, view.id, computers[-1], request=ex.request)
    return None


def room_named(word: str, rooms: Iterable[str]) -> str | None:
    names = {plain(show_room(Say(tag), room)): room for room in rooms for tag in LANGUAGES}
    return names.get(word)


async def _admit(ex: Context) -> Player:
    """Nobody sits down until we know that their cards can reach them."""
    player, services = await ex.enrol(), ex.services
    if services.platform.cards_by == "private":
        hello = ex.say("chat.hello", group=ex.group.id)
        if not await services.sender.reaches(player.key, ex.group.id, hello, ex.say("chat.knock")):
            raise Declined(ex.say("chat.unreachable"))
    await services.groups.remember(player)
    return player


async def _ready(ex: Context, player: Player, view: View) -> Reply | None:
    if view.status != "gathering":
        raise Refused(Refusal("already_started"))
    if not view.options.ready:  # saying it again would replace their cut
        return Reply(ex.say("chat.already_ready", names=ex.say.awaited(view) or "…"))
    hand, _, text = (await ex.engine.note(player.club, f"cut:{player.id}") or "").partition(" ")
    if hand != view.id:
        stamp = ex.sent_at if ex.message.time is None else ex.message.time
        text = f"{ex.message.id[-48:]}@{stamp:.0f}"
    await ex.engine.move(player.id, view.id, Move("ready", cut=text), request=ex.request)
    return None
