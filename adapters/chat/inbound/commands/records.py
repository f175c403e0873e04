"""Records and boards."""

from functools import partial
from typing import get_args

from showhand import Period
from showhand.adapters.chat.inbound.context import Context, Declined, Reply
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.render import records
from showhand.adapters.text.languages import LANGUAGES, Say
from showhand.adapters.text.typing_habits import plain, read_number

_PAGE = 10
_LAST_PAGE = 10**6


@word("stats", argument="words", somebody=True, common=True, reads=True)
def stats(ctx: Context) -> None:
    say, player = ctx.say, ctx.player
    period = _period_named(ctx.said.argument) if ctx.said.argument else "all"
    if period is None:
        raise ctx.unless_chatter(say("chat.stats.how"))
    if ctx.message.mentions or ctx.said.pasted_mention:
        player = ctx.game.find_player(ctx.club, ctx.pointed_at(say("chat.stats.how")) or "")
    found = ctx.game.stats(player.id, period) if player else None
    honours = ctx.game.honours(player.id) if player else []
    if not (player and (player.hands or honours) and found):
        raise Declined(say("chat.stats.none"))
    if not found.hands and period != "all":
        raise Declined(say("chat.stats.none.lately", period=say(f"chat.period.{period}")))
    rivals = [rival.player for rival in (found.won_from, found.lost_to) if rival]
    names = ctx.names([found.player, *rivals])
    caption = records.record(names, found, honours, beside_a_picture=True)
    draw = partial(ctx.services.renderer.record, names, found, honours) if found.hands else None
    ctx.replies.append(Reply(records.record(names, found, honours), "group", draw, caption))


@word("top", argument="words", common=True, reads=True)
def top(ctx: Context) -> None:
    _board(ctx, "season")


@word("topday", argument="words", common=True, reads=True, listed=None)
def top_day(ctx: Context) -> None:
    _board(ctx, "day")


@word("topweek", argument="words", common=True, reads=True, listed=None)
def top_week(ctx: Context) -> None:
    _board(ctx, "week")


@word("topall", argument="words", common=True, reads=True, listed=None)
def top_all(ctx: Context) -> None:
    _board(ctx, "all")


def _board(ctx: Context, period: Period) -> None:
    """`top`, `top 2`, `top week` or `top week 2`."""
    words = ctx.said.argument.split()
    if words and (named := _period_named(words[0])):
        period, words = named, words[1:]
    page = read_number("".join(words).strip("第页")) if words else 1
    if not page or page > _LAST_PAGE:
        raise ctx.unless_chatter(ctx.say("chat.top.how"))
    asker, offset = ctx.player.id if ctx.player else None, (page - 1) * _PAGE
    found = ctx.game.board(ctx.club, period, player=asker, offset=offset, limit=_PAGE)
    pages = -(-found.size // _PAGE)
    if page > pages > 0:
        raise Declined(ctx.say("chat.top.no_page", pages=pages))
    names = ctx.names(one.player for one in (*found.standings, found.own) if one)
    ctx.announce(records.board(names, found, page, pages, ctx.name))


def _period_named(name: str) -> Period | None:
    for period in get_args(Period):
        keys = f"chat.period.{period}", f"chat.period.{period}.word"
        if name in (plain(Say(tag)(key)) for key in keys for tag in LANGUAGES):
            found: Period = period
            return found
    return None
