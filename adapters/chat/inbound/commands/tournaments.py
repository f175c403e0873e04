"""A group's tournament. The announcer tells of its opening, its progress and its end."""

import re
from typing import Any

from showhand import InvalidInput, Settings, Tournament
from showhand.adapters.chat.inbound.commands import seats, web
from showhand.adapters.chat.inbound.context import Context, Declined, Reply
from showhand.adapters.chat.render import tournaments
from showhand.adapters.text.typing_habits import read_number

_DAY = 24 * 3600
_TIME = re.compile(r"([01]?[0-9]|2[0-3])(?::|[点點])([0-5][0-9])?")
_MINUTES = re.compile(r"([0-9]{1,3})(?:min|minutes?|分[钟鐘]?)")
_FILLERS = ("at", "prize", "prizes", "奖励", "獎勵", "奖品", "獎品")
_MOST_COMPUTERS = 200


async def show(ctx: Context) -> None:
    latest = await ctx.game.tournaments(ctx.club, limit=1)
    if not latest:
        raise Declined(ctx.say("chat.tournament.none"))
    tournament = await _find(ctx, "playing", "open") or latest[0]
    names = await ctx.names(one.player for one in tournament.standings)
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


async def enter(ctx: Context) -> None:
    tournament = await _current(ctx)
    if tournament.status == "open" and not await web.admit(ctx):
        return await web.offer(ctx, None)
    after = await ctx.game.enter((await ctx.enrol()).id, tournament.id)
    return ctx.tell("chat.tournament.entered", count=len(after.standings))


async def withdraw(ctx: Context) -> None:
    if ctx.player is None or ctx.player.tournament is None:
        raise ctx.unless_chatter(ctx.say("refusal.not_entered"))
    await ctx.game.withdraw(ctx.player.id)
    ctx.tell("chat.tournament.withdrew")


async def open_tournament(ctx: Context) -> None:
    """`new tournament`, with any of: a room, a time, the minutes of a level, and prizes."""
    terms = _terms(ctx)
    ctx.require_admin()
    if running := await _find(ctx, "open", "playing"):
        raise Declined(ctx.say("chat.tournament.one_at_a_time", number=running.number))
    await web.describe(ctx)
    try:
        await ctx.game.open_tournament(ctx.club, place=ctx.message.topic, by=ctx.by, **terms)
    except InvalidInput as error:
        why = ctx.say("chat.tournament.past_limits")
        raise Declined(ctx.say.escape(str(error)) if ctx.say.language == "en" else why) from None


async def fill(ctx: Context) -> None:
    """`fill 3` or `fill 3 hard`."""
    words = ctx.said.argument.split()
    count = read_number(words.pop(0).rstrip("个")) if words else 1
    if not count or count > _MOST_COMPUTERS:
        raise ctx.unless_chatter(ctx.say("chat.tournament.fill.how"))
    tournament = await _current(ctx)
    ctx.require_admin()
    level = seats.level_named(ctx, " ".join(words))
    if level is None:
        raise Declined(seats.no_such_level(ctx))
    after = await ctx.game.add_tournament_bots(tournament.id, [level] * count, by=ctx.by)
    ctx.announce(ctx.say("chat.tournament.filled", added=count, count=len(after.standings)))


async def begin(ctx: Context) -> None:
    tournament = await _current(ctx)
    ctx.require_admin()
    await ctx.game.start_tournament(tournament.id, by=ctx.by)


async def cancel(ctx: Context) -> None:
    tournament = await _current(ctx)
    ctx.require_admin()
    await ctx.game.cancel_tournament(tournament.id, by=ctx.by)


async def _find(ctx: Context, *statuses: str) -> Tournament | None:
    """The newest tournament with the first of these statuses that any has."""
    latest = await ctx.game.tournaments(ctx.club)
    return next((one for status in statuses for one in latest if one.status == status), None)


async def _current(ctx: Context) -> Tournament:
    if found := await _find(ctx, "open", "playing"):
        return found
    none = ctx.say("chat.tournament.none")
    # In English these are everyday words, such as "enter" and "begin".
    raise ctx.unless_chatter(none) if ctx.message.text.isascii() else Declined(none)


def _terms(ctx: Context) -> dict[str, Any]:
    settings = ctx.group.club.settings
    terms: dict[str, Any] = {"prizes": ()}
    for word in re.findall(r"[^\s、/]+", re.sub(r",(?![0-9]{3}\b)", " ", ctx.said.argument)):
        if room := seats.room_named(word, settings.rooms):
            terms["room"] = room
        elif time := _TIME.fullmatch(word):
            terms["starts_at"] = _next(int(time[1]), int(time[2] or 0), ctx.game.now(), settings)
        elif minutes := _MINUTES.fullmatch(word):
            terms["level_seconds"] = 60 * int(minutes[1])
        elif (prize := read_number(word)) is not None:
            terms["prizes"] += (prize,)
        elif word not in _FILLERS:
            how = ctx.say("chat.tournament.new.how")
            raise Declined(how) if ctx.said.spaced and ctx.heard.admin else ctx.unless_chatter(how)
    return terms


def _next(hour: int, minute: int, now: float, settings: Settings) -> float:
    """When the club's clocks next show that time."""
    local = now + settings.utc_offset * 3600
    return now + (hour * 3600 + minute * 60 - local) % _DAY
