"""What a group's admins can do to its players, hands and seasons."""

import re
from contextlib import suppress

from showhand import MAX_CHIPS, DamagedHand, NotFound, Player, Refused, View
from showhand.adapters.chat.inbound.commands import web
from showhand.adapters.chat.inbound.context import Context, Declined
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.render.names import stand_in
from showhand.adapters.text.typing_habits import read_number

_HAND_ID = re.compile("[0-9a-z]{16,32}")


def _chips_to_grant(ctx: Context) -> int:
    argument = ctx.said.argument
    amount = read_number(argument.lstrip("+-").removesuffix("筹码").removesuffix("chips").strip())
    if not amount or amount > MAX_CHIPS:
        raise ctx.misread(ctx.say("chat.grant.how"))
    return -amount if argument.startswith("-") else amount


@word("grant", argument="words", somebody=True, admins=True, understand=_chips_to_grant)
def grant(ctx: Context) -> None:
    """To whoever the message points at, or else to the admin. A negative amount takes chips."""
    chips, user = _chips_to_grant(ctx), ctx.pointed_at(ctx.say("chat.grant.how"))
    player = ctx.enrol() if user is None else _member(ctx, user)
    name = ctx.say.escape(player.name)
    try:
        ctx.game.grant(player.id, chips, key=ctx.heard.request.id, by=ctx.by)
    except Refused as error:
        ctx.reword(error, "too_few_chips", "chat.grant.too_many", name=name, chips=player.chips)
    ctx.announce(ctx.say("chat.granted", name=name, given=f"{chips:+}", chips=player.chips + chips))


def _table_to_void(ctx: Context) -> View:
    if _HAND_ID.fullmatch(ctx.said.argument):
        with suppress(NotFound):
            return ctx.game.view(ctx.said.argument)
    return ctx.table(ctx.said.argument)


@word("void", argument="words", admins=True, understand=_table_to_void)
def void(ctx: Context) -> None:
    """`void`, `void 2`, or `void` and the id of a hand that is damaged."""
    try:
        view = _table_to_void(ctx)
        if not (ctx.said.argument or ctx.own_table()) and len(ctx.tables()) > 1:
            raise Declined(ctx.say("chat.void.which", number=view.venue.number))
        ctx.refuse_if_older(view, view.opened_at)
        ctx.game.void(view.id, by=ctx.by)
    except DamagedHand as damaged:
        ctx.game.void(damaged.hand, by=ctx.by)
        ctx.refresh = True
        ctx.announce(ctx.say("chat.void.damaged"))


def _names_somebody(ctx: Context) -> None:
    if not (_by_id(ctx) or ctx.message.mentions):
        raise ctx.unless_chatter(ctx.say("chat.admins_only"))


@word("kick", argument="text", somebody=True, common=True, admins=True, understand=_names_somebody)
def kick(ctx: Context) -> None:
    player = _target(ctx)
    name = ctx.say.escape(player.name)
    try:
        ctx.game.kick(player.id, by=ctx.by)
    except Refused as error:
        ctx.reword(error, "not_seated", "chat.kick.not_seated", name=name)
    ctx.announce(ctx.say("chat.kicked", name=name))


@word("ban", argument="text", somebody=True, common=True, admins=True, understand=_names_somebody)
def ban(ctx: Context) -> None:
    player = _target(ctx)
    ctx.game.ban(player.id, by=ctx.by)
    ctx.announce(ctx.say("chat.banned", name=ctx.say.escape(player.name)))


@word("unban", argument="text", somebody=True, common=True, admins=True, understand=_names_somebody)
def unban(ctx: Context) -> None:
    player = _target(ctx)
    ctx.game.unban(player.id, by=ctx.by)
    ctx.announce(ctx.say("chat.unbanned", name=ctx.say.escape(player.name)))


@word("newseason", admins=True)
def new_season(ctx: Context) -> None:
    """The announcer tells the group, as it does when a season starts by itself."""
    web.describe(ctx)
    ctx.game.new_season(ctx.club, by=ctx.by)


def _target(ctx: Context) -> Player:
    """The member who is mentioned or quoted, or else named by their id on the platform.

    Words after a mention are a reason. In a quoted reply they make a sentence: "kick ass".
    """
    said, message = ctx.said, ctx.message
    mentioned = said.pasted_mention or (message.mentions and (said.explicit or not message.quoting))
    if not mentioned and (player := _by_id(ctx)):
        return player
    user = ctx.pointed_at(_ask_whom(ctx))
    if user is None:
        raise Declined(_ask_whom(ctx))
    return _member(ctx, user)


def _by_id(ctx: Context) -> Player | None:
    if not ctx.said.argument:
        return None
    if player := ctx.game.find_player(ctx.club, ctx.said.argument[:64]):
        return player
    raise ctx.unless_chatter(_ask_whom(ctx))


def _ask_whom(ctx: Context) -> str:
    assert ctx.said.word is not None
    return ctx.say("chat.whom", word=ctx.say.word(ctx.said.word.name))


def _member(ctx: Context, user: str) -> Player:
    """One who has never spoken to us has no nickname until they do."""
    found = ctx.game.find_player(ctx.club, user)
    return found or ctx.game.player(ctx.club, user, stand_in(ctx.say, user))
