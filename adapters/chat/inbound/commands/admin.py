"""What a group's admins can do to its players, hands and seasons."""

import re
from contextlib import suppress

from showhand import MAX_CHIPS, DamagedHand, NotFound, Player, View, tidy_name
from showhand.adapters.chat.inbound.commands import web
from showhand.adapters.chat.inbound.context import Context, Declined
from showhand.adapters.chat.vocabulary import Command
from showhand.adapters.text.typing_habits import read_number

_HAND_ID = re.compile("[0-9a-z]{16,32}")


async def grant(ctx: Context) -> None:
    """To whoever the message points at, or else to the admin. A negative amount takes chips."""
    how, argument = ctx.say("chat.grant.how"), ctx.said.argument
    amount = read_number(argument.lstrip("+-").removesuffix("筹码").removesuffix("chips").strip())
    if not amount or amount > MAX_CHIPS:
        raise Declined(how) if ctx.said.spaced and ctx.heard.admin else ctx.unless_chatter(how)
    ctx.require_admin()
    user, chips = ctx.pointed_at(how), -amount if argument.startswith("-") else amount
    player = await (ctx.enrol() if user is None else _member(ctx, user))
    name = ctx.say.escape(player.name)
    if player.chips + chips < 0:
        raise Declined(ctx.say("chat.grant.too_many", name=name, chips=player.chips))
    await ctx.game.grant(player.id, chips, key=ctx.heard.key, by=ctx.by)
    ctx.announce(ctx.say("chat.granted", name=name, given=f"{chips:+}", chips=player.chips + chips))


async def void(ctx: Context) -> None:
    """`void`, `void 2`, or `void` and the id of a hand that is damaged."""
    try:
        view = await _table_to_void(ctx)
        ctx.require_admin()
        ctx.refuse_if_older(view, view.opened_at)
        await ctx.game.void(view.id, by=ctx.by)
    except DamagedHand as damaged:
        ctx.require_admin()
        await ctx.game.void(damaged.hand, by=ctx.by)
        ctx.refresh = True
        ctx.announce(ctx.say("chat.void.damaged"))


async def kick(ctx: Context) -> None:
    player = await _target(ctx, "kick")
    name = ctx.say.escape(player.name)
    if player.hand is None:
        raise Declined(ctx.say("chat.kick.not_seated", name=name))
    await ctx.game.kick(player.id, by=ctx.by)
    ctx.announce(ctx.say("chat.kicked", name=name))


async def ban(ctx: Context) -> None:
    player = await _target(ctx, "ban")
    await ctx.game.ban(player.id, by=ctx.by)
    ctx.announce(ctx.say("chat.banned", name=ctx.say.escape(player.name)))


async def unban(ctx: Context) -> None:
    player = await _target(ctx, "unban")
    await ctx.game.unban(player.id, by=ctx.by)
    ctx.announce(ctx.say("chat.unbanned", name=ctx.say.escape(player.name)))


async def new_season(ctx: Context) -> None:
    """The announcer tells the group, as it does when a season starts by itself."""
    ctx.require_admin()
    await web.describe(ctx)
    await ctx.game.new_season(ctx.club, by=ctx.by)


async def switch_off(ctx: Context) -> None:
    ctx.require_admin()
    await ctx.game.close_club(ctx.club, by=ctx.by)
    ctx.group = await ctx.services.groups.load(ctx.game, ctx.club)
    ctx.announce(ctx.say("chat.off"))


async def switch_on(ctx: Context) -> None:
    ctx.require_admin()
    await ctx.game.reopen_club(ctx.club, by=ctx.by)
    ctx.group = await ctx.services.groups.load(ctx.game, ctx.club)
    ctx.announce(ctx.say("chat.on"))


async def _table_to_void(ctx: Context) -> View:
    which = ctx.said.argument
    if _HAND_ID.fullmatch(which):
        with suppress(NotFound):
            return await ctx.game.view(which)
    view = await ctx.table(which)
    if not (which or await ctx.own_table()) and len(await ctx.tables()) > 1:
        ctx.require_admin()
        raise Declined(ctx.say("chat.void.which", number=view.venue.number))
    return view


async def _target(ctx: Context, command: Command) -> Player:
    """The member who is mentioned or quoted, or else named by their id on the platform.

    Words after a mention are a reason. In a quoted reply they make a sentence: "kick ass".
    """
    how, said, message = ctx.say("chat.whom", word=ctx.say.word(command)), ctx.said, ctx.message
    on_purpose = said.pasted_mention or (
        message.mentions and (said.explicit or not message.quoting)
    )
    by_id = None
    if said.argument and not (on_purpose and ctx.heard.admin):
        by_id = await ctx.game.find_player(ctx.club, said.argument[:64])
        if by_id is None:
            raise ctx.unless_chatter(how)
    if not (by_id or message.mentions or ctx.heard.admin):
        raise ctx.unless_chatter(ctx.say("chat.admins_only"))
    ctx.require_admin()
    if by_id:
        return by_id
    user = ctx.pointed_at(how)
    if user is None:
        raise Declined(how)
    return await _member(ctx, user)


async def _member(ctx: Context, user: str) -> Player:
    """One who has never spoken to us goes by their id until they do."""
    found = await ctx.game.find_player(ctx.club, user)
    return found or await ctx.game.player(ctx.club, user, tidy_name(user, "?"))
