"""When a table is worth a message. These functions only decide; `table_updater` acts on them.

Times are the engine's. In the pace `full` every move is told. In the pace `quiet` the bot does not
repeat what the group saw somebody type, unless the next player stays silent.
"""

from collections.abc import Collection
from math import inf

from showhand import Notice, Player, View
from showhand import notices as told
from showhand.adapters.chat.outbound.snapshot import Snapshot

NOW, NEVER = -inf, inf
_NUDGE_SECONDS = 8.0
_OTHERS_SECONDS = 5.0  # how long moves by computers and on the web are collected

_PROMPTS = (told.Sat, told.Readied, told.Drew, told.RoundOpened, told.Acted, told.WentAway)


def speak_at(table: Snapshot, typists: Collection[str], *, edits: bool) -> float:
    """When to post the table, if nothing else happens first."""
    view, news = table.view, table.news.worth_telling(edits)
    if table.news.earlier or (view.over and news):
        return NOW
    if view.status == "gathering":
        return _before_the_deal(table, news)
    if table.news.has(told.WentAway):
        return NOW
    quiet = table.group.pace == "quiet"
    if not news or not (table.still_in_chat if quiet else table.in_chat):
        return NEVER

    def seen(notice: Notice) -> bool:
        if not isinstance(notice, told.Acted) or notice.forced:
            return False
        player = table.players.get(view.seats[notice.seat].player)
        return player is not None and player.via is None and player.key in typists

    def matters(notice: Notice) -> bool:
        if not quiet or not isinstance(notice, told.Acted):
            return True
        return notice.move == "allin" or (notice.move == "raise" and not seen(notice))

    if mattering := [notice for notice in news if matters(notice)]:
        at_once = edits or table.awaited_in_chat or (table.awaited and (quiet or seen(news[-1])))
        return NOW if at_once else mattering[0].at + _OTHERS_SECONDS
    if not table.awaited_in_chat:
        return NEVER
    if not seen(news[-1]):  # the player could not know that their turn has come
        return NOW
    raises = [one.at for one in news if isinstance(one, told.Acted) and one.raised]
    return (raises[-1] if raises else view.asked_at) + _patience(view)


def has_prompt(table: Snapshot) -> bool:
    """Whether the news asks something of a player in chat, whose clock must wait for it."""
    return bool(table.awaited_in_chat) and table.news.has(*_PROMPTS)


def remind_at(table: Snapshot, player: Player) -> float:
    """When to mention an awaited player whom no new message has mentioned."""
    view = table.view
    if view.status != "playing" or view.deadline is None:
        return NEVER
    if player.via is None:
        return view.asked_at + _patience(view)
    return NOW if view.away else view.deadline - view.clock_seconds / 2


def _before_the_deal(table: Snapshot, news: list[Notice]) -> float:
    if not news or table.view.venue.kind == "tournament":  # whose hands start by themselves
        return NEVER
    if table.news.has(told.Opened):
        return NOW
    if not table.in_chat:
        return NEVER
    if table.group.pace == "quiet" and all(isinstance(one, told.Readied) for one in news):
        return news[0].at + _patience(table.view) if table.awaited_in_chat else NEVER
    return NOW


def _patience(view: View) -> float:
    return min(_NUDGE_SECONDS, view.clock_seconds / 2)
