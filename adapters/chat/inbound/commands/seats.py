"""Before the deal: opening a table, coming and going, getting ready and cutting."""

from collections.abc import Iterable

from showhand import MAX_CUT_BYTES, Move, Player, Refusal, Refused, View
from showhand.adapters.chat.inbound.commands import web
from showhand.adapters.chat.inbound.context import Chatter, Context, Declined
from showhand.adapters.chat.render import table_text
from showhand.adapters.chat.render.names import people
from showhand.adapters.text.languages import LANGUAGES, Say
from showhand.adapters.text.typing_habits import plain
from showhand.adapters.text.wording import show_level, show_room


async def open_table(ctx: Context) -> None:
    room, tables = _room(ctx), await ctx.tables()
    if any(view.vacancy for view in tables):
        seated = any(view.vacancy and view.seat is not None for view in tables)
        return ctx.tell("chat.already_open.seated" if seated else "chat.already_open")
    if tables and ctx.said.move and not ctx.said.explicit:  # an onlooker may be shouting 梭哈
        return ctx.tell("chat.already_open.playing")
    last = None if tables else await ctx.game.table_at(ctx.club, ctx.message.topic)
    if last:
        ctx.refuse_if_older(last, last.asked_at)
    admitted = await web.admit(ctx)
    if not (admitted or ctx.services.public_url):
        return await web.offer(ctx, None)
    assert ctx.player is not None
    opened = await ctx.game.open_table(ctx.player.id, room, place=ctx.message.topic, another=True)
    ctx.opened_first_table = not tables
    await web.describe(ctx, room)
    if not admitted:  # they are not ready, so they are dealt in only once they have signed in
        await ctx.play_via(web.FRONTEND)
        await web.offer(ctx, await ctx.game.view(opened.hand))
    return None


async def join(ctx: Context) -> None:
    view = await ctx.find_table(ctx.said.argument)
    if view is None:  # beside other plugins, the word may be for another game
        no_table = ctx.say("chat.no_table")
        raise (
            ctx.unless_chatter(no_table)
            if ctx.services.settings.prefix_common
            else Declined(no_table)
        )
    ctx.refuse_if_older(view, view.opened_at)
    if ctx.player and ctx.player.hand == view.id:
        return ctx.tell("chat.queued") if view.seat is None else await start(ctx)
    if not await web.admit(ctx):
        return await web.offer(ctx, view)
    assert ctx.player is not None
    seated = await ctx.game.sit(ctx.player.id, view.venue.table, queue=True)
    after = await ctx.game.view(seated.hand, ctx.player.id)
    _show_to_a_web_player(ctx, after)
    # A cut only counts if it comes after the seal, so nobody is made ready for a later hand.
    return (
        await _get_ready(ctx, ctx.player, after)
        if after.id == view.id and after.options.ready
        else None
    )


async def start(ctx: Context) -> None:
    view = await ctx.table()
    if view.seat is None and view.status == "gathering":
        return ctx.tell("chat.not_seated")
    player, view = await ctx.seat()
    ctx.refuse_if_older(view, view.opened_at)
    if view.status != "gathering":
        raise Refused(Refusal("already_started"))
    if len(view.seats) == 1:
        return ctx.tell("chat.alone")
    if not view.options.ready:  # saying it again would replace their cut
        awaited = (await ctx.names(people(view))).listing(view, view.to_act)
        return ctx.tell("chat.already_ready", names=awaited or "…")
    if player.via and not await web.admit(ctx):
        return await web.offer(ctx, view)
    _show_to_a_web_player(ctx, view)
    return await _get_ready(ctx, player, view)


async def cut(ctx: Context) -> None:
    if not ctx.said.spaced:
        raise Chatter
    player, view = await ctx.seat()
    ctx.refuse_if_older(view, view.opened_at)
    if view.status != "gathering":
        raise Refused(Refusal("already_started"))
    text = ctx.said.argument.encode(errors="ignore").decode().replace("\0", "")
    if not 0 < len(text.encode()) <= MAX_CUT_BYTES:
        return ctx.tell("chat.cut.how", seal=table_text.seal(ctx.say, view))
    if view.options.ready:  # kept until they are ready, so that cutting starts no hand
        await ctx.game.set_note(player.club, f"cut:{player.id}", f"{view.id} {text}")
    else:
        await ctx.game.move(player.id, view.id, Move("ready", cut=text))
    return ctx.tell("chat.cut.done")


async def leave(ctx: Context) -> None:
    view = await ctx.table()
    if ctx.player is None or ctx.player.hand != view.id:
        raise ctx.unless_chatter(ctx.say("refusal.not_seated"))
    ctx.refuse_if_older(view, view.opened_at)
    await ctx.game.leave(ctx.player.id)


async def add_bot(ctx: Context) -> None:
    level = level_named(ctx, ctx.said.argument)
    if level is None:
        sure = ctx.said.spaced and await ctx.own_table()
        raise Declined(no_such_level(ctx)) if sure else ctx.unless_chatter(no_such_level(ctx))
    player, view = await ctx.seat()
    ctx.refuse_if_older(view, view.opened_at)
    await ctx.game.add_bot(player.id, view.id, level)


async def remove_bot(ctx: Context) -> None:
    player, view = await ctx.seat()
    ctx.refuse_if_older(view, view.opened_at)
    computers = [seat.player for seat in view.seats if seat.bot]
    if not computers:
        raise Declined(ctx.say("chat.no_computer"))
    await ctx.game.remove_bot(player.id, view.id, computers[-1])


def room_named(word: str, rooms: Iterable[str]) -> str | None:
    names = {plain(show_room(Say(tag), room)): room for room in rooms for tag in LANGUAGES}
    return names.get(word)


def level_named(ctx: Context, word: str) -> str | None:
    """A computer player by its name in any language. No word means the easiest."""
    levels = ctx.services.bots
    spellings = {plain(show_level(Say(tag), one)): one for one in levels for tag in LANGUAGES}
    return spellings.get(word) if word else levels[0]


def no_such_level(ctx: Context) -> str:
    say = ctx.say
    levels = say.listing(say.escape(show_level(say, one)) for one in ctx.services.bots)
    return say("chat.no_level", levels=levels)


def _room(ctx: Context) -> str:
    rooms, say = ctx.group.club.settings.rooms, ctx.say
    room = room_named(ctx.said.argument, rooms) if ctx.said.argument else "classic"
    if room is None:
        unknown = say("chat.no_room", rooms=say.listing(map(say.room, rooms)))
        # 开桌 can only be meant for us, while 梭哈 and "open" also begin sentences.
        sure = ctx.said.spaced and plain(ctx.message.text).startswith("开桌")
        raise Declined(unknown) if sure else ctx.unless_chatter(unknown)
    return room


def _show_to_a_web_player(ctx: Context, view: View) -> None:
    """A table with nobody in chat is not posted, but a typed word deserves an answer."""
    if ctx.player and ctx.player.via:
        ctx.show = view


async def _get_ready(ctx: Context, player: Player, view: View) -> None:
    hand, _, text = (await ctx.game.note(player.club, f"cut:{player.id}") or "").partition(" ")
    if hand != view.id:
        stamp = ctx.heard.sent_at if ctx.message.time is None else ctx.message.time
        text = f"{ctx.message.id[-48:]}@{stamp:.0f}"
    await ctx.game.move(player.id, view.id, Move("ready", cut=text))
