"""Looking at tables, cards and past hands."""

from contextlib import suppress

from showhand import DamagedHand, NotFound, View
from showhand.adapters.chat.inbound.context import Context, Declined, Reply
from showhand.adapters.chat.render import help as help_text
from showhand.adapters.chat.render import table_text
from showhand.adapters.chat.render.names import Names, people
from showhand.adapters.text.lesson import lesson
from showhand.adapters.text.narration import narrate
from showhand.adapters.text.typing_habits import read_number

_HANDS_SEARCHED = 30
_LAST_NUMBER = 2**31 - 1


async def table(ctx: Context) -> None:
    ctx.show = await ctx.find_table(ctx.said.argument)
    if ctx.show is None:
        ctx.tell("chat.no_table")


async def tables(ctx: Context) -> None:
    views = await ctx.tables()
    if not views:
        raise Declined(ctx.say("chat.no_table"))
    names, example = await ctx.names(people(*views)), views[-1].venue.number
    lines = [table_text.summary(names, view) for view in views]
    ctx.announce("\n".join([*lines, ctx.say("chat.tables.how", number=example)]))


async def peek(ctx: Context) -> None:
    _, view = await ctx.seat()
    cards_by, in_the_open = ctx.services.cards_by, ctx.message.group and not ctx.message.whisper
    if view.status != "playing":
        ctx.tell("refusal.not_started")
    elif in_the_open and cards_by != "private":
        ctx.tell(f"chat.peek.{cards_by}")
    else:
        ctx.confide(table_text.own_cards(ctx.say, view))


async def rules(ctx: Context) -> None:
    view = await ctx.find_table()
    here = view.rules if view else ctx.group.club.settings.room("classic")
    ctx.replies.append(Reply("\n".join(lesson(ctx.say, here))))


async def help(ctx: Context) -> None:
    ctx.replies.append(Reply(help_text.for_players(ctx.say)))


async def replay(ctx: Context) -> None:
    say = ctx.say
    view = await (_numbered(ctx) if ctx.said.argument else _last_played(ctx))
    if view is None:
        raise Declined(say("chat.no_hand"))
    if not view.over:
        raise Declined(say("refusal.hand_unfinished"))
    names = await ctx.names(people(view))
    ending = (await ctx.game.notices(view.id, after=view.version - 1))[0]
    lines = (
        [table_text.heading(say, view), *table_text.seat_lines(names, view)] if view.card else []
    )
    lines += [*_turning_points(names, view), narrate(say, ending, view, names)[-1]]
    lines += [table_text.seal(say, view), say("chat.hand_id", id=view.id)]
    address, no_links = ctx.services.public_url, not ctx.services.platform.links
    link = f"{address}/replay/{view.id}" if address and view.card else None
    ctx.replies.append(Reply("\n".join(lines), "group", link=link, qr_code=no_links))


def _turning_points(names: Names, view: View) -> list[str]:
    """Who folded, and who went all in."""
    return [
        names.say(f"chat.account.{one.move}", round=one.round, name=names(view.seats[one.seat]))
        for one in view.actions
        if one.move in ("fold", "allin")
    ]


async def _numbered(ctx: Context) -> View | None:
    number = read_number(ctx.said.argument.strip("#第局 "))
    if number is None:
        raise ctx.unless_chatter(ctx.say("chat.no_hand"))
    try:
        return await ctx.game.numbered(ctx.club, min(number, _LAST_NUMBER))
    except NotFound:
        return None


async def _last_played(ctx: Context) -> View | None:
    """The last hand of the speaker's own table, or else the last that was played here."""
    game, topic, own = ctx.game, ctx.message.topic, await ctx.own_table()
    mine = await game.view(ctx.player.last_hand) if ctx.player and ctx.player.last_hand else None
    if own and mine and mine.venue.table == own.venue.table:
        return mine
    latest = [*await ctx.tables(), await game.table_at(ctx.club, topic), mine]
    newest = max((view.number for view in latest if view), default=0)
    for number in range(newest, max(0, newest - _HANDS_SEARCHED), -1):
        with suppress(DamagedHand):
            view = await game.numbered(ctx.club, number)
            if view.over and view.card and view.venue.place == topic:
                return view
    return mine
