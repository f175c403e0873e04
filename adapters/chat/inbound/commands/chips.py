"""Chips: getting some, and counting them."""

from math import ceil

from showhand import Refused
from showhand.adapters.chat.inbound.context import Context, Declined
from showhand.adapters.chat.inbound.private import InPrivate, Membership, Unplaced
from showhand.adapters.chat.inbound.word import word


@word("checkin", common=True)
def check_in(ctx: Context) -> None:
    player = ctx.enrol()
    try:
        given = ctx.game.check_in(player.id)
    except Refused as error:
        if error.code != "checked_in":
            raise
        hours, minutes = divmod(ceil(error.refusal.facts["seconds"] / 60), 60)
        raise Declined(ctx.say("chat.checked_in.already", hours=hours, minutes=minutes)) from None
    ctx.tell("chat.checked_in", given=given.chips, chips=player.chips + given.chips)


@word("topup", common=True)
def top_up(ctx: Context) -> None:
    player = ctx.enrol()
    settings = ctx.group.club.settings
    room = next((view.venue.room for view in ctx.tables()), settings.default_room)
    given = ctx.game.relief(player.id, room if room in settings.rooms else None)
    ctx.tell("chat.topped_up", given=given.chips, chips=player.chips + given.chips)


def _with_a_wallet(unplaced: Unplaced) -> list[Membership]:
    return [one for one in unplaced.groups if not one.player.gone]


def _every_balance(unplaced: Unplaced) -> str:
    say = unplaced.say
    lines = [
        say(
            "chat.balance.in_group", group=one.group.id, chips=one.player.chips + one.player.in_play
        )
        for one in unplaced.groups
    ]
    return "\n".join(lines) or say("chat.balance.nowhere")


@word("balance", common=True, private=InPrivate(_with_a_wallet, _every_balance))
def balance(ctx: Context) -> None:
    player = ctx.enrol()
    key = "chat.balance.in_play" if player.in_play else "chat.balance"
    ctx.tell(key, chips=player.chips, in_play=player.in_play)
