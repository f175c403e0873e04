"""A group's tournament. The announcer tells of its opening, its progress and its end."""

from showhand import Tournament
from showhand.adapters.chat.inbound.commands import web
from showhand.adapters.chat.inbound.context import Context, Declined, Reply
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.render import tournaments


@word("tournament", common=True, reads=True)
def show(ctx: Context) -> None:
    latest = ctx.game.tournaments(ctx.club, limit=1)
    if not latest:
        raise Declined(ctx.say("chat.tournament.none"))
    tournament = newest(ctx, "playing", "open") or latest[0]
    names = ctx.names(one.player for one in tournament.standings)
    text, address = (
        tournaments.overview(names, tournament, ctx.group.club.settings),
        ctx.services.public_url,
    )
    link = (
        f"{address}/tournament/{tournament.id}"
        if address and tournament.status == "playing"
        else None
    )
    ctx.replies.append(Reply(text, "group", link=link))


@word("enter", common=True, listed="menu")
def enter(ctx: Context) -> None:
    tournament = current(ctx)
    if tournament.status == "open" and not web.admit(ctx):
        return web.offer(ctx, None)
    after = ctx.game.enter((ctx.enrol()).id, tournament.id)
    return ctx.tell("chat.tournament.entered", count=len(after.standings))


@word("withdraw", listed="menu")
def withdraw(ctx: Context) -> None:
    if ctx.player is None or ctx.player.tournament is None:
        raise ctx.unless_chatter(ctx.say("refusal.not_entered"))
    ctx.game.withdraw(ctx.player.id)
    ctx.tell("chat.tournament.withdrew")


def newest(ctx: Context, *statuses: str) -> Tournament | None:
    """The newest tournament with the first of these statuses that any has."""
    latest = ctx.game.tournaments(ctx.club)
    return next((one for status in statuses for one in latest if one.status == status), None)


def current(ctx: Context) -> Tournament:
    if found := newest(ctx, "open", "playing"):
        return found
    none = ctx.say("chat.tournament.none")
    # In English these are everyday words, such as "enter" and "begin".
    raise ctx.unless_chatter(none) if ctx.message.text.isascii() else Declined(none)
