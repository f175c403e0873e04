"""A tournament in words."""

from collections.abc import Sequence

from showhand import Entrant, Placing, Settings, Tournament
from showhand import tournament_notices as told
from showhand.adapters.chat.render.names import Names
from showhand.adapters.chat.render.records import local_time
from showhand.adapters.chat.render.translator import Translator

_MOST_LINES = 25


def overview(names: Names, tournament: Tournament, settings: Settings) -> str:
    """All that there is to say of it now."""
    say, number, standings = names.say, tournament.number, tournament.standings
    if tournament.status == "cancelled":
        return say("chat.tournament.cancelled", number=number)
    if tournament.status == "open":
        return "\n".join(_invitation(names, tournament, settings))
    lines = [_placing(names, one) for one in standings[:_MOST_LINES]]
    if tournament.status == "finished":
        winner = name(names, standings[0])
        return "\n".join([say("chat.tournament.finished", number=number, name=winner), *lines])
    left = len(still_in(tournament))
    heading = say("chat.tournament.playing", number=number, left=left, count=len(standings))
    return "\n".join([heading, level(say, tournament), *lines])


def news(
    names: Names, tournament: Tournament, notices: Sequence[told.Notice], settings: Settings
) -> str:
    """What these notices tell. Before the start and after the end, that is its overview."""
    if isinstance(notices[-1], told.Opened | told.Ended):
        return overview(names, tournament, settings)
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
    return "\n".join(lines)


def level(say: Translator, tournament: Tournament) -> str:
    rules = tournament.rules
    ante, cap = rules.ante * rules.base, rules.cap * rules.base
    return say("chat.tournament.level", level=tournament.level, ante=ante, cap=cap)


def still_in(tournament: Tournament) -> list[Placing]:
    return [one for one in tournament.standings if one.place is None]


def name(names: Names, one: Placing) -> str:
    return names(Entrant(one.player, one.name, one.bot, one.chips))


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
        lines.append(say("chat.tournament.prizes", prizes=say.listing(tournament.prizes[:10])))
    if standings:
        entered = say.listing(name(names, one) for one in standings[:_MOST_LINES])
        most = tournament.most_players
        lines.append(
            say("chat.tournament.entrants", names=entered, count=len(standings), most=most)
        )
    if tournament.starts_at is None:
        return [*lines, say("chat.tournament.how")]
    return [*lines, say("chat.tournament.how.at", time=local_time(tournament.starts_at, settings))]


def _placing(names: Names, one: Placing) -> str:
    say = names.say
    if one.place is None:
        key = "chat.tournament.in.silent" if one.silent else "chat.tournament.in"
        return say(key, name=name(names, one), chips=one.chips)
    key = "chat.tournament.place.prize" if one.prize else "chat.tournament.place"
    return say(key, place=one.place, name=name(names, one), prize=one.prize)
