"""Records, boards and what admins look at, in words."""

from collections.abc import Sequence
from datetime import datetime

from showhand import Act, Board, Honour, Season, Settings, Standing, Stats, Suspect
from showhand.adapters.chat.render.names import Names
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.text.daily import list_honours
from showhand.adapters.text.languages import Say
from showhand.adapters.text.wording import show_cards


def standing(say: Say, stats: Stats) -> str:
    period = say(f"chat.period.{stats.period}")
    return say("chat.stats.rank", period=period, rank=stats.rank) if stats.rank else period


def figures(say: Say, stats: Stats) -> list[tuple[str, str]]:
    """Each label with its figure."""

    def share(part: int, whole: int) -> str:
        return f"{part / whole:.0%}" if whole else "–"

    streak = "chat.stats.losing" if stats.streak < 0 else "chat.stats.winning"
    return [
        (say("chat.stats.hands"), str(stats.hands)),
        (say("chat.stats.wins"), str(stats.wins)),
        (say("chat.stats.biggest_pot"), str(stats.biggest_pot)),
        (say(streak), str(abs(stats.streak))),
        (say("chat.stats.folds"), share(stats.folds, stats.hands)),
        (say("chat.stats.allins"), share(stats.allins, stats.hands)),
        (say("chat.stats.showdowns"), str(stats.showdowns)),
        (say("chat.stats.showdown_wins"), share(stats.showdown_wins, stats.showdowns)),
    ]


def record(
    names: Names, stats: Stats, honours: Sequence[Honour], *, beside_a_picture: bool = False
) -> str:
    say, name = names.say, names.of(stats.player, stats.name)
    lines = [say("chat.stats", name=name, standing=standing(say, stats), net=f"{stats.net:+}")]
    if honours:
        lines.append(list_honours(say, honours))
    if stats.hands and not beside_a_picture:
        pairs = [f"{label} {figure}" for label, figure in figures(say, stats)]
        lines += [" · ".join(pairs[:4]), " · ".join(pairs[4:])]
        if stats.best_hand:
            hand = f"{show_cards(say, stats.best_hand)} {say(f'category.{stats.best_category}')}"
            lines.append(say("chat.help.line", word=say("chat.stats.best"), does=hand))
    for key, rival in (("won_from", stats.won_from), ("lost_to", stats.lost_to)):
        if rival:
            name = names.of(rival.player, say.escape(rival.name))
            lines.append(say(f"chat.stats.{key}", name=name, chips=abs(rival.chips)))
    return "\n".join(lines)


def board(names: Names, board: Board, page: int, pages: int, asker: str) -> str:
    say, own = names.say, board.own
    if not board.size:
        return say("chat.top.empty", period=say(f"chat.period.{board.period}"))
    lines = [say(f"chat.top.{board.period}", season=board.season)]
    lines += [_line(names, one) for one in board.standings]
    if own is None:
        lines.append(say("chat.top.unplaced", name=say.escape(asker)))
    elif own not in board.standings:
        lines += ["…", _line(names, own)]
    if page < pages:
        word = say.word("top") + f" {say(f'chat.period.{board.period}.word')}" * (
            board.period != "season"
        )
        lines.append(say("chat.top.more", page=page, pages=pages, next=f"{word} {page + 1}"))
    return "\n".join(lines)


def season_ended(names: Names, season: Season, most: int) -> str:
    say = names.say
    lines = [_line(names, one) for one in season.standings[:most]]
    heading = say("chat.season.ended" if lines else "chat.season.empty", number=season.number)
    return "\n".join([heading, *lines, say("chat.season.begun", number=season.number + 1)])


def act(names: Names, act: Act, settings: Settings) -> str:
    say, key = names.say, f"chat.act.{act.kind}"
    what = say(key) if say.knows(key) else act.kind
    parts = [local_time(act.at, settings), say.escape(act.by), what]
    if act.subject in names.players:
        parts.append(names.of(act.subject))
    return " ".join([*parts, say.escape(act.detail[:60])]).strip()


def suspect(names: Names, pair: Suspect, hands: list[int]) -> str:
    """`hands` are the numbers of the hands to replay."""
    say = names.say
    giver, taker = names.of(pair.giver), names.of(pair.taker)
    evidence = [say("chat.suspects.given_up", count=pair.given_up)] * bool(pair.given_up)
    if pair.folded_best:
        evidence.append(say("chat.suspects.folded_best", count=pair.folded_best))
    if pair.only_together:
        evidence.append(say("chat.suspects.only_together", gifts=pair.gifts))
    lines = [
        say("chat.suspects.pair", giver=giver, taker=taker, chips=pair.chips, hands=pair.hands)
    ]
    replays = [say.listing(f"{say.word('replay')} {number}" for number in hands)] * bool(hands)
    return "\n  ".join(lines + evidence + replays)


def local_time(moment: float, settings: Settings) -> str:
    return datetime.fromtimestamp(moment, settings.tzinfo).strftime("%m-%d %H:%M")


def _line(names: Names, one: Standing) -> str:
    say: Translator = names.say
    name, net = names.of(one.player, one.name) + names.badge(one.player), f"{one.net:+}"
    return say("chat.top.line", place=one.rank, name=name, net=net, wins=one.wins, hands=one.hands)
