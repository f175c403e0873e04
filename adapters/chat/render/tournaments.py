"""A tournament in words."""

from collections.abc import Sequence
from datetime import datetime

from showhand import Entrant, Placing, Settings, Tournament
from showhand import tournament_notices as told
from showhand.adapters.chat.render.names import Names
from showhand.adapters.chat.render.records import local_time
from showhand.adapters.chat.render.translator import Translator

_MOST_LINES = 25


def overview(names: Names, tournament: Tournament, settings: Settings) -> str:
    """All that there is to say of it now."""
    say, number, standings = names.say, tournament.number, tournament.standings
    if tournament.status == "open":
        return "\n".join(_invitation(names, tournament, settings))
    lines = [_placing(names, one) for one in standings[:_MOST_LINES]]
    if tournament.ending:
        return "\n".join(_result(names, tournament) + lines * (tournament.status == "finished"))
    left = len(still_in(tournament))
    heading = say("chat.tournament.playing", number=number, left=left, count=len(standings))
    return "\n".join([heading, level(say, tournament), *lines, *_pause(say, tournament, settings)])


def sequel(
    say: Translator, ended: Tournament, following: Tournament | None, settings: Settings
) -> str:
    """What comes after one that recurs."""
    if following and following.starts_at:
        return say("chat.tournament.next", time=_start(say, following.starts_at, settings))
    nobody = all(one.bot for one in ended.standings) and ended.ending != "admin"
    return say("chat.tournament.stopped.nobody" if nobody else "chat.tournament.stopped")


def news(
    names: Names, tournament: Tournament, notices: Sequence[told.Notice], settings: Settings
) -> str:
    """What these notices tell. Before the start and after the end, that is its overview."""
    if isinstance(notices[-1], told.Opened | told.Ended):
        return overview(names, tournament, settings)
    if isinstance(notices[-1], told.Reminded):
        reminder = names.say("chat.tournament.reminder")
        return f"{reminder}\n{overview(names, tournament, settings)}"
    say, lines = names.say, []
    placings = {one.player: one for one in tournament.standings}
    for notice in notices:
        if isinstance(notice, told.Started):
            lines += [
                say("chat.tournament.started", number=tournament.number, count=notice.entrants)
            ]
        elif isinstance(notice, told.Placed):
            out = name(names, placings[notice.player])
            lines += [say("chat.tournament.out", name=out, place=notice.place)]
    # However late they are told, these two are given as they now stand.
    if any(isinstance(notice, told.FinalTable) for notice in notices):
        finalists = say.listing(f"{name(names, one)} {one.chips}" for one in still_in(tournament))
        lines += [say("chat.tournament.final_table", names=finalists)]
    if any(isinstance(notice, told.LevelBegan) for notice in notices):
        lines += [level(say, tournament)]
    if any(isinstance(notice, told.Paused) for notice in notices):
        lines += _pause(say, tournament, settings)
    return "\n".join(lines)


def level(say: Translator, tournament: Tournament) -> str:
    rules = tournament.rules
    ante, cap = rules.ante * rules.base, rules.cap * rules.base
    return say("chat.tournament.level", level=tournament.level, ante=ante, cap=cap)


def still_in(tournament: Tournament) -> list[Placing]:
    return [one for one in tournament.standings if one.place is None]


def name(names: Names, one: Placing) -> str:
    return names(Entrant(one.player, one.name, one.bot, one.chips)) + names.badge(one.player)


def _invitation(names: Names, tournament: Tournament, settings: Settings) -> list[str]:
    say, standings = names.say, tournament.standings
    lines = [
        say(
            "chat.tournament.open",
            number=tournament.number,
            room=say.room(tournament.room),
            chips=tournament.chips,
            minutes=f"{tournament.level_seconds / 60:.3g}",
        )
    ]
    if tournament.prizes:
        lines.append(
            say("chat.tournament.prizes", prizes=say.listing(tournament.prizes[:_MOST_LINES]))
        )
    if standings:
        entered = say.listing(name(names, one) for one in standings[:_MOST_LINES])
        most = tournament.most_players
        lines.append(
            say("chat.tournament.entrants", names=entered, count=len(standings), most=most)
        )
    if tournament.starts_at is None:
        return [*lines, say("chat.tournament.how")]
    lines.append(say("chat.tournament.how.at", time=_start(say, tournament.starts_at, settings)))
    return [*lines, say(f"chat.tournament.{tournament.repeat}")] if tournament.repeat else lines


def _start(say: Translator, moment: float, settings: Settings) -> str:
    weekday = say("chat.weekdays").split("|")[
        datetime.fromtimestamp(moment, settings.tzinfo).weekday()
    ]
    return say(
        "chat.tournament.time",
        time=local_time(moment, settings),
        weekday=weekday,
        zone=settings.zone,
    )


def _pause(say: Translator, tournament: Tournament, settings: Settings) -> list[str]:
    if tournament.paused_until is None:
        return []
    until = datetime.fromtimestamp(tournament.paused_until, settings.tzinfo)
    return [say("chat.tournament.paused", time=f"{until:%H:%M}")]


def _result(names: Names, tournament: Tournament) -> list[str]:
    say, number, ending = names.say, tournament.number, tournament.ending
    why = [say(f"chat.tournament.ending.{ending}")] if ending not in ("won", "admin") else []
    if tournament.status == "cancelled":
        return [say("chat.tournament.cancelled", number=number), *why]
    if tournament.winner is None:
        return [say("chat.tournament.no_winner", number=number), *why]
    winner = name(names, tournament.standings[0])
    return [say("chat.tournament.finished", number=number, name=winner), *why]


def _placing(names: Names, one: Placing) -> str:
    say = names.say
    if one.place is None:
        key = "chat.tournament.in.silent" if one.silent else "chat.tournament.in"
        return say(key, name=name(names, one), chips=one.chips)
    key = "chat.tournament.place" + (".prize" if one.prize else ".forfeit" if one.forfeit else "")
    return say(key, place=one.place, name=name(names, one), prize=one.prize)
