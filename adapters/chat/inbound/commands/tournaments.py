"""A group's tournament. The announcer tells of its opening, its progress and its end."""

from showhand import Tournament
from showhand.adapters.chat.inbound.commands import web
from showhand.adapters.chat.inbound.context import Chatter, Context, Declined, Reply
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.render import tournaments


@word("tournament", common=True, reads=True)
def show(ctx: Context) -> None:
    shown = unfinished(ctx) or ctx.game.tournaments(ctx.club, limit=1)
    if not shown:
        raise Declined(ctx.say("chat.tournament.none"))
    for tournament in shown:
        names = ctx.names(one.player for one in tournament.standings)
        text = tournaments.overview(names, tournament, ctx.group.club.settings)
        address = ctx.services.public_url if tournament.status == "playing" else None
        ctx.replies.append(
            Reply(text, "group", link=address and f"{address}/tournament/{tournament.id}")
        )


@word("enter", listed="menu")
def enter(ctx: Context) -> None:
    taking_entries = any(one.status == "open" for one in unfinished(ctx))
    if ctx.services.settings.prefix_common and not (taking_entries or ctx.said.explicit):
        raise Chatter  # beside other plugins, the word may be for one of them
    tournament = current(ctx)
    if taking_entries and not web.admit(ctx):
        return web.offer(ctx, None)
    after = ctx.game.enter(ctx.enrol().id, tournament.id)
    return ctx.tell("chat.tournament.entered", number=after.number, count=len(after.standings))


@word("withdraw", listed="menu")
def withdraw(ctx: Context) -> None:
    if ctx.player is None or ctx.player.tournament is None:
        raise ctx.unless_chatter(ctx.say("refusal.not_entered"))
    ctx.game.withdraw(ctx.player.id)
    ctx.tell("chat.tournament.withdrew")


def unfinished(ctx: Context) -> list[Tournament]:
    """Those that take entries come first, and among them the one that starts soonest."""
    found = ctx.game.tournaments(ctx.club, unfinished=True)
    return sorted(found, key=lambda one: (one.status != "open", one.starts_at or 0))


def current(ctx: Context) -> Tournament:
    if found := unfinished(ctx):
        return found[0]
    none = ctx.say("chat.tournament.none")
    # In English these are everyday words, such as "enter" and "begin".
    raise ctx.unless_chatter(none) if ctx.message.text.isascii() else Declined(none)
