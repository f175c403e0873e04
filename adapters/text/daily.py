"""The day's deal and honours as plain sentences."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from statistics import mean

from showhand.adapters.text.languages import Say
from showhand.core.club.daily import Daily
from showhand.core.honours import Honour


def show_day(deal: Daily) -> str:
    return (date(1970, 1, 1) + timedelta(deal.day)).isoformat()


def share(say: Say, deal: Daily) -> str:
    """The viewer's result, which gives away no card and no stake."""
    marks = "".join(say(f"daily.mark.{'won' if net > 0 else 'lost'}") for net in deal.nets)
    return say("daily.share", day=show_day(deal), marks=marks, score=f"{deal.score:+}")


def hand_by_hand(say: Say, deal: Daily, viewer: str, expert: Sequence[int]) -> list[str]:
    """For one who has finished: each of their hands beside the others' and the expert's."""
    lines = []
    for at, net in enumerate(deal.nets):
        parts = [say("daily.own", number=at + 1, net=f"{net:+}")]
        if others := [one.nets[at] for one in deal.standings if one.player != viewer]:
            parts += [say("daily.others", mean=f"{round(mean(others)):+}", best=f"{max(others):+}")]
        lines.append(" · ".join([*parts, say("daily.expert", net=f"{expert[at]:+}")]))
    return [*lines, say("daily.total", score=f"{deal.score:+}", expert=f"{sum(expert):+}")]


def show_times(honour: Honour) -> str:
    return f" ×{honour.times}" if honour.times > 1 else ""


def name_honour(say: Say, honour: Honour) -> str:
    return say(f"honour.{honour.kind}") + show_times(honour)


def list_honours(say: Say, honours: Iterable[Honour]) -> str:
    return say.listing(
        f"{say(f'honour.{one.kind}.mark')}{name_honour(say, one)}" for one in honours
    )
