"""How admins open a tournament, fill it, start it and call it off."""

import re
from typing import Any

from showhand import InvalidInput, Refused, Settings, Tournament
from showhand.adapters.chat.inbound.commands import seats, web
from showhand.adapters.chat.inbound.commands.tournaments import current, newest
from showhand.adapters.chat.inbound.context import Context, Declined
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.text.typing_habits import read_number

_DAY = 24 * 3600
_TIME = re.compile(r"([01]?[0-9]|2[0-3])(?::|[点點])([0-5][0-9])?")
_MINUTES = re.compile(r"([0-9]{1,3})(?:min|minutes?|分[钟鐘]?)")
_FILLERS = ("at", "prize", "prizes", "奖励", "獎勵", "奖品", "獎品")
_MOST_COMPUTERS = 200


def _terms(ctx: Context) -> dict[str, Any]:
    settings = ctx.group.club.settings
    terms: dict[str, Any] = {"prizes": ()}
    for term in re.findall(r"[^\s、/]+", re.sub(r",(?![0-9]{3}\b)", " ", ctx.said.argument)):
        if room := seats.room_named(term, settings.rooms):
            terms["room"] = room
        elif time := _TIME.fullmatch(term):
            terms["starts_at"] = _next(int(time[1]), int(time[2] or 0), ctx.game.now(), settings)
        elif minutes := _MINUTES.fullmatch(term):
            terms["level_seconds"] = 60 * int(minutes[1])
        elif (prize := read_number(term)) is not None:
            terms["prizes"] += (prize,)
        elif term not in _FILLERS:
            raise ctx.misread(ctx.say("chat.tournament.new.how"))
    return terms


@word("newtournament", argument="words", admins=True, understand=_terms)
def open_tournament(ctx: Context) -> None:
    """`new tournament`, with any of: a room, a time, the minutes of a level, and prizes."""
    terms = _terms(ctx)
    web.describe(ctx)
    try:
        ctx.game.open_tournament(ctx.club, place=ctx.message.topic, by=ctx.by, **terms)
    except Refused as error:
        if running := newest(ctx, "open", "playing"):
            key = "chat.tournament.one_at_a_time"
            ctx.reword(error, "too_many_tournaments", key, number=running.number)
        raise
    except InvalidInput as error:
        raise Declined(ctx.say.escape(ctx.say.tell(error))) from None


def _computers_to_add(ctx: Context) -> tuple[Tournament, int, str]:
    """To which tournament, how many, and the name of their level."""
    words = ctx.said.argument.split()
    count = read_number(words.pop(0).rstrip("个")) if words else 1
    if not count or count > _MOST_COMPUTERS:
        raise ctx.unless_chatter(ctx.say("chat.tournament.fill.how"))
    return current(ctx), count, " ".join(words)


@word("fill", argument="words", admins=True, understand=_computers_to_add)
def fill(ctx: Context) -> None:
    """`fill 3` or `fill 3 hard`."""
    tournament, count, name = _computers_to_add(ctx)
    level = seats.level_named(ctx, name)
    if level is None:
        raise Declined(seats.no_such_level(ctx))
    after = ctx.game.add_tournament_bots(tournament.id, [level] * count, by=ctx.by)
    ctx.announce(ctx.say("chat.tournament.filled", added=count, count=len(after.standings)))


@word("begin", admins=True, understand=current)
def begin(ctx: Context) -> None:
    ctx.game.start_tournament(current(ctx).id, by=ctx.by)


@word("canceltournament", admins=True, understand=current)
def cancel(ctx: Context) -> None:
    ctx.game.cancel_tournament(current(ctx).id, by=ctx.by)


def _next(hour: int, minute: int, now: float, settings: Settings) -> float:
    """When the club's clocks next show that time."""
    local = now + settings.utc_offset * 3600
    return now + (hour * 3600 + minute * 60 - local) % _DAY
