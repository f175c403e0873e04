"""Before the deal: opening a table, coming and going, getting ready and cutting."""

from collections.abc import Iterable
from functools import partial

from showhand import MAX_CUT_BYTES, Move, Player, View, table_with_a_seat
from showhand.adapters.chat import notes
from showhand.adapters.chat.inbound.commands import web
from showhand.adapters.chat.inbound.context import Chatter, Context, Declined
from showhand.adapters.chat.inbound.private import SEATED, InPrivate, Unplaced, at_a_table
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.outbound.privacy import played_in_private
from showhand.adapters.chat.render import table_text
from showhand.adapters.chat.render.names import people
from showhand.adapters.text.languages import LANGUAGES, Say
from showhand.adapters.text.typing_habits import plain
from showhand.adapters.text.wording import show_level, show_room


@word("open", argument="words")
def open_table(ctx: Context) -> None:
    if ctx.said.move and not ctx.said.explicit:  # a bare 梭哈 is everyday slang
        raise Chatter
    room, tables = _room(ctx), ctx.tables()
    if waiting := table_with_a_seat(tables, ctx.player.id if ctx.player else None):
        elsewhere = "chat.already_open.or_alone" if ctx.in_private else "chat.already_open"
        return ctx.tell(elsewhere if waiting.seat is None else "chat.already_open.seated")
    last = None if tables else ctx.game.table_at(ctx.club, ctx.message.topic)
    if last:
        ctx.refuse_if_older(last, last.asked_at)
    admitted = web.admit(ctx)
    if not (admitted or ctx.services.public_url):
        return web.offer(ctx, None)
    assert ctx.player is not None
    opened = ctx.game.open_table(ctx.player.id, room, place=ctx.message.topic, another=True)
    ctx.opened_first_table = not (tables or ctx.in_private)
    web.describe(ctx, room)
    if not admitted:  # they are not ready, so they are dealt in only once they have signed in
        ctx.play_via(web.FRONTEND)
        web.offer(ctx, ctx.game.view(opened.hand))
    return None


@word("join", argument="words")
def join(ctx: Context) -> None:
    view = ctx.find_table(ctx.said.argument)
    if view is None:  # beside other plugins, the word may be for another game
        no_table = ctx.say("chat.no_table")
        raise (
            ctx.unless_chatter(no_table)
            if ctx.services.settings.prefix_common
            else Declined(no_table)
        )
    ctx.refuse_if_older(view, view.opened_at)
    if ctx.player and ctx.player.hand == view.id:
        return ctx.tell("chat.queued") if view.seat is None else start.run(ctx)
    if not web.admit(ctx):
        return web.offer(ctx, view)
    assert ctx.player is not None
    seated = ctx.game.sit(ctx.player.id, view.venue.table, queue=True)
    after = ctx.game.view(seated.hand, ctx.player.id)
    _show_to_a_web_player(ctx, after)
    if after.seat is None and (ctx.in_private or played_in_private(ctx.group, after)):
        ctx.tell("chat.queued")
    else:
        _point_to_the_group(ctx, after)
    # A cut only counts if it comes after the seal, so nobody is made ready for a later hand.
    return (
        _get_ready(ctx, ctx.player, after) if after.id == view.id and after.options.ready else None
    )


@word("start", private=SEATED)
def start(ctx: Context) -> None:
    view = ctx.table()
    if view.seat is None and view.status == "gathering":
        return ctx.tell("chat.not_seated")
    player, view = ctx.seat()
    ctx.refuse_if_older(view, view.opened_at)
    if view.status != "gathering":  # the hand says why not
        return _get_ready(ctx, player, view)
    if len(view.seats) == 1:
        return ctx.tell("chat.alone")
    if not view.options.ready:  # saying it again would replace their cut
        awaited = ctx.names(people(view)).listing(view, view.to_act)
        return ctx.tell("chat.already_ready", names=awaited or "…")
    if player.via and not web.admit(ctx):
        return web.offer(ctx, view)
    _show_to_a_web_player(ctx, view)
    _point_to_the_group(ctx, view)
    return _get_ready(ctx, player, view)


@word("leave", private=SEATED)
def leave(ctx: Context) -> None:
    if ctx.in_private and ctx.player and not ctx.player.hand and ctx.practice():
        ctx.stop_practising()
        return ctx.tell("chat.practice.left")
    view = ctx.table()
    if ctx.player is None or ctx.player.hand != view.id:
        raise ctx.unless_chatter(ctx.say("refusal.not_seated"))
    ctx.refuse_if_older(view, view.opened_at)
    ctx.game.leave(ctx.player.id)
    if ctx.in_private and (view.seat is None or not played_in_private(ctx.group, view)):
        ctx.tell("chat.done")
    return None


@word("addbot", argument="words", private=SEATED)
def add_bot(ctx: Context) -> None:
    level = level_named(ctx, ctx.said.argument)
    if level is None:
        sure = ctx.said.spaced and ctx.own_table()
        raise Declined(no_such_level(ctx)) if sure else ctx.unless_chatter(no_such_level(ctx))
    if ctx.in_private and ctx.player and not (ctx.player.hand or ctx.said.hand):
        ctx.play_via(None)
        ctx.game.open_table(
            ctx.player.id, ctx.group.club.settings.default_room
        )  # with no place, it is theirs alone
        ctx.player = ctx.game.get_player(ctx.player.id)
    player, view = ctx.seat()
    ctx.refuse_if_older(view, view.opened_at)
    ctx.game.add_bot(player.id, view.id, level)
    _point_to_the_group(ctx, ctx.game.view(view.id))


@word("removebot", private=SEATED)
def remove_bot(ctx: Context) -> None:
    player, view = ctx.seat()
    ctx.refuse_if_older(view, view.opened_at)
    computers = [seat.player for seat in view.seats if seat.bot]
    if not computers:
        raise Declined(ctx.say("chat.no_computer"))
    ctx.game.remove_bot(player.id, view.id, computers[-1])
    _point_to_the_group(ctx, view)


def _ask_where_to_cut(unplaced: Unplaced) -> str | None:
    return unplaced.say("chat.which.cut") if unplaced.groups else None


_BEFORE_THE_DEAL = partial(at_a_table, lambda view: view.status == "gathering")


@word("cut", argument="text", private=InPrivate(_BEFORE_THE_DEAL, _ask_where_to_cut))
def cut(ctx: Context) -> None:
    if not ctx.said.spaced:
        raise Chatter
    player, view = ctx.seat()
    ctx.refuse_if_older(view, view.opened_at)
    text = ctx.said.argument.encode(errors="ignore").decode().replace("\0", "")
    if not 0 < len(text.encode()) <= MAX_CUT_BYTES:
        return ctx.tell("chat.cut.how", seal=table_text.seal(ctx.say, view))
    dealing = player.id in view.dealing
    ahead = view.next_seal if dealing and view.next_seal in ctx.heard.shown.seals else None
    if ahead or view.options.ready:  # kept until they are ready, so that cutting starts no hand
        notes.keep_cut(ctx.game, player, ahead or view.id, text)
        if dealing:
            seal = ahead or view.seal
            ctx.game.give_order(player.id, view.id, "keep_dealing", cut=text, seal=seal)
    else:
        ctx.game.move(player.id, view.id, Move("ready", cut=text))
    return ctx.tell("chat.cut.done")


def room_named(name: str, rooms: Iterable[str]) -> str | None:
    names = {plain(show_room(Say(tag), room)): room for room in rooms for tag in LANGUAGES}
    return names.get(name)


def level_named(ctx: Context, name: str) -> str | None:
    """A computer player by its name in any language. No name means the easiest."""
    levels = ctx.services.bots
    spellings = {plain(show_level(Say(tag), one)): one for one in levels for tag in LANGUAGES}
    return spellings.get(name) if name else levels[0]


def no_such_level(ctx: Context) -> str:
    say = ctx.say
    levels = say.listing(say.escape(show_level(say, one)) for one in ctx.services.bots)
    return say("chat.no_level", levels=levels)


def _point_to_the_group(ctx: Context, view: View) -> None:
    """A private word about a table that is told in the group would otherwise get no answer."""
    if ctx.in_private and not played_in_private(ctx.group, view):
        ctx.tell("chat.done.in_group")


def _room(ctx: Context) -> str:
    rooms, say = ctx.group.club.settings.rooms, ctx.say
    room = (
        room_named(ctx.said.argument, rooms)
        if ctx.said.argument
        else ctx.group.club.settings.default_room
    )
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


def _get_ready(ctx: Context, player: Player, view: View) -> None:
    text = notes.kept_cut(ctx.game, player, view.id, view.seal) or ctx.default_cut
    ctx.game.move(player.id, view.id, Move("ready", cut=text))
