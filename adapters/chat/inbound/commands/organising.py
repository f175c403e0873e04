"""How admins open a tournament, fill it, start it and call it off."""

import re
from datetime import datetime
from typing import Any

from showhand import InvalidInput, Refused, Tournament
from showhand.adapters.chat.inbound.commands import seats, web
from showhand.adapters.chat.inbound.commands.tournaments import current, unfinished
from showhand.adapters.chat.inbound.context import Context, Declined
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.text import typed_terms
from showhand.adapters.text.typing_habits import read_number

_FILLERS = re.compile(
    r"\b(?:at|with|prizes?|levels?(?: of)?):?(?![a-z])|(?:奖励|奖品|每级|开赛|开始):?"
)
_MOST_COMPUTERS = 200


def _terms(ctx: Context) -> dict[str, Any]:
    try:
        terms = _read_terms(ctx)
    except typed_terms.TwoReadings as unclear:
        raise ctx.misread(ctx.say("chat.two_readings", **unclear.facts)) from None
    if terms["prizes"] is None:
        raise ctx.misread(ctx.say("chat.tournament.new.how"))
    return terms


def _read_terms(ctx: Context) -> dict[str, Any]:
    """Whatever is no room, start or length of a level must be the prizes."""
    settings, text = ctx.group.club.settings, _FILLERS.sub(" ", ctx.said.argument)
    terms: dict[str, Any] = {}
    if start := typed_terms.find_start(
        text, datetime.fromtimestamp(ctx.game.now(), settings.tzinfo)
    ):
        terms["starts_at"], terms["repeat"], text = start
    words = re.split(r"(?<![0-9]),|,(?![0-9])|[\s、]+", text)
    for name in words:
        if room := seats.room_named(name, settings.rooms):
            terms["room"] = room
            words.remove(name)
            break
    text = " ".join(words)
    if (level := typed_terms.LENGTH.search(text)) and (
        seconds := typed_terms.read_seconds(level[0])
    ):
        terms["level_seconds"], text = seconds, text.replace(level[0], " ", 1)
    twice = typed_terms.LENGTH.search(text)  # so that no second `3m` is three million
    return terms | {"prizes": None if twice else typed_terms.read_amounts(text)}


@word("newtournament", argument="words", admins=True, understand=_terms)
def open_tournament(ctx: Context) -> None:
    """`new tournament`, with any of: a room, a start, the length of a level, and prizes."""
    terms = _terms(ctx)
    web.describe(ctx)
    try:
        ctx.game.open_tournament(ctx.club, place=ctx.message.topic, by=ctx.by, **terms)
    except Refused as error:
        alike = sorted(
            unfinished(ctx), key=lambda one: bool(one.repeat) != bool(terms.get("repeat"))
        )
        if alike:
            key = "chat.tournament.one_at_a_time"
            ctx.reword(error, "too_many_tournaments", key, number=alike[0].number)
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


def _to_cancel(ctx: Context) -> Tournament:
    """Beside one that recurs, a group may have another, so then it takes a number."""
    both, number = unfinished(ctx), read_number(ctx.said.argument.strip("#第届屆 "))
    if not ctx.said.argument and len(both) < 2:
        return current(ctx)
    for one in both:
        if one.number == number:
            return one
    choices = ctx.say.listing(f"{ctx.say.word('canceltournament')} {one.number}" for one in both)
    key = "chat.tournament.cancel.which" if both else "chat.tournament.none"
    raise ctx.misread(ctx.say(key, choices=choices))


@word("canceltournament", argument="words", admins=True, understand=_to_cancel)
def cancel(ctx: Context) -> None:
    ctx.game.cancel_tournament(_to_cancel(ctx).id, by=ctx.by)
