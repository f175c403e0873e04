"""Records and boards, and the two lists that only admins see."""

from functools import partial
from typing import get_args

from showhand import Period
from showhand.adapters.chat.inbound.context import Context, Declined, Reply
from showhand.adapters.chat.render import records
from showhand.adapters.text.languages import LANGUAGES, Say
from showhand.adapters.text.typing_habits import plain, read_number

_PAGE = 10
_LAST_PAGE = 10**6
_MOST_PAIRS, _MOST_EXAMPLES = 5, 3


async def stats(ctx: Context) -> None:
    say, player = ctx.say, ctx.player
    period = _period_named(ctx.said.argument) if ctx.said.argument else "all"
    if period is None:
        raise ctx.unless_chatter(say("chat.stats.how"))
    if ctx.message.mentions or ctx.said.pasted_mention:
        player = await ctx.game.find_player(ctx.club, ctx.pointed_at(say("chat.stats.how")) or "")
    found = await ctx.game.stats(player.id, period) if player else None
    if found is None or not found.hands:
        raise Declined(say("chat.stats.none"))
    rivals = [rival.player for rival in (found.won_from, found.lost_to) if rival]
    names = await ctx.names([found.player, *rivals])
    caption = records.record(names, found, beside_a_picture=True)
    draw = partial(ctx.services.renderer.record, names, found)
    ctx.replies.append(Reply(records.record(names, found), "group", draw, caption))


async def board(ctx: Context, period: Period) -> None:
    """`top`, `top 2`, `top week` or `top week 2`."""
    words = ctx.said.argument.split()
    if words and (named := _period_named(words[0])):
        period, words = named, words[1:]
    page = read_number("".join(words).strip("第页")) if words else 1
    if not page or page > _LAST_PAGE:
        raise ctx.unless_chatter(ctx.say("chat.top.how"))
    asker, offset = ctx.player.id if ctx.player else None, (page - 1) * _PAGE
    found = await ctx.game.board(ctx.club, period, player=asker, offset=offset, limit=_PAGE)
    pages = -(-found.size // _PAGE)
    if page > pages > 0:
        raise Declined(ctx.say("chat.top.no_page", pages=pages))
    names = await ctx.names(one.player for one in (*found.standings, found.own) if one)
    ctx.announce(records.board(names, found, page, pages, ctx.name))


async def acts(ctx: Context) -> None:
    ctx.require_admin()
    latest = await ctx.game.acts(ctx.club, limit=_PAGE)
    names = await ctx.names(act.subject for act in latest if act.subject)
    lines = [records.act(names, act, ctx.group.club.settings) for act in latest]
    ctx.replies.append(
        Reply("\n".join([ctx.say("chat.acts" if lines else "chat.acts.none"), *lines]))
    )


async def suspects(ctx: Context) -> None:
    """The group hears the same whether or not anybody is listed."""
    ctx.require_admin()
    say, pairs = ctx.say, (await ctx.services.engine.suspects(ctx.club))[:_MOST_PAIRS]
    names = await ctx.names(player for pair in pairs for player in (pair.giver, pair.taker))
    lines = []
    for pair in pairs:
        hands = [(await ctx.game.view(id)).number for id in pair.examples[:_MOST_EXAMPLES]]
        lines.append(records.suspect(names, pair, hands))
    heading = say("chat.suspects" if pairs else "chat.suspects.none", group=ctx.group.id)
    way = "web" if ctx.services.public_url else "private"
    ctx.confide("\n".join([heading, *lines]), otherwise=say(f"chat.suspects.unsent.{way}"))


def _period_named(word: str) -> Period | None:
    for period in get_args(Period):
        keys = f"chat.period.{period}", f"chat.period.{period}.word"
        if word in (plain(Say(tag)(key)) for key in keys for tag in LANGUAGES):
            found: Period = period
            return found
    return None
