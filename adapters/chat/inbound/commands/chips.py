"""Chips: getting some, and counting them."""

from math import ceil

from showhand import Refused
from showhand.adapters.chat.inbound.context import Context, Declined


async def check_in(ctx: Context) -> None:
    player = await ctx.enrol()
    try:
        given = await ctx.game.check_in(player.id)
    except Refused as error:
        if error.code != "checked_in":
            raise
        hours, minutes = divmod(ceil(error.refusal.facts["seconds"] / 60), 60)
        raise Declined(ctx.say("chat.checked_in.already", hours=hours, minutes=minutes)) from None
    ctx.tell("chat.checked_in", given=given.chips, chips=player.chips + given.chips)


async def top_up(ctx: Context) -> None:
    player = await ctx.enrol()
    given = await ctx.game.relief(player.id)
    ctx.tell("chat.topped_up", given=given.chips, chips=player.chips + given.chips)


async def balance(ctx: Context) -> None:
    player = await ctx.enrol()
    key = "chat.balance.in_play" if player.in_play else "chat.balance"
    ctx.tell(key, chips=player.chips, in_play=player.in_play)
