"""When a table is worth a message. These functions only decide; `table_updater` acts on them.

Times are the engine's. In the pace `full` every move is told. In the pace `quiet` the bot does not
repeat what the group saw somebody type, unless the next player stays silent. Of a table that is
played in private, the group hears only that it is open, and each result.
"""

from math import inf

from showhand import Notice, Player, View
from showhand import notices as told
from showhand.adapters.chat.outbound.snapshot import Snapshot

NOW, NEVER = -inf, inf
_NUDGE_SECONDS = 8.0
_SWAP_NUDGE_SECONDS = 15.0  # it is chosen in another chat, which takes longer
_OTHERS_SECONDS = 5.0  # how long moves by computers and on the web are collected
_ARRIVALS_SECONDS = 4.0  # and how long those who sit down are
_ALONE_SECONDS = 20.0  # in which somebody who opened a table in private may seat computers

_PROMPTS = (told.Sat, told.Readied, told.Drew, told.RoundOpened, told.Acted, told.WentAway)


def speak_at(table: Snapshot, *, edits: bool, private_cards: bool) -> float:
    """When to post the table in its group, if nothing else happens first."""
    view, news = table.view, table.news.worth_telling(edits)
    if table.apart:
        return _played_apart(table)
    if table.news.earlier or (view.over and news):
        return NOW
    if view.status == "gathering":
        return _before_the_deal(table, news, edits)
    if table.news.has(told.WentAway) and table.awaited:
        return NOW
    if not news or not (table.still_in_group if table.quiet else table.in_group):
        return NEVER
    if table.quiet and view.swapping and private_cards:  # each is asked along with their card
        return view.asked_at + patience(view) if table.awaited_in_group else NEVER

    def matters(notice: Notice) -> bool:
        if not table.quiet or not isinstance(notice, told.Acted):
            return True
        return notice.move in ("raise", "allin") and not table.was_read(notice)

    if mattering := [notice for notice in news if matters(notice)]:
        on_web = table.awaited and (table.quiet or table.was_read(news[-1]))
        at_once = edits or table.awaited_in_group or on_web
        return NOW if at_once else mattering[0].at + _OTHERS_SECONDS
    if not table.awaited_in_group:
        return NEVER
    if not table.was_read(news[-1]):  # the player could not know that their turn has come
        return NOW
    raises = [one.at for one in news if isinstance(one, told.Acted) and one.raised]
    return (raises[-1] if raises else view.asked_at) + patience(view)


def has_prompt(table: Snapshot) -> bool:
    """Whether the news asks something of a player in the group, whose clock must wait for it."""
    return bool(table.awaited_in_group) and table.news.has(*_PROMPTS)


def is_due_in_private(table: Snapshot, player: str) -> bool:
    """A player hears of the deal, their own turns and the result, and not of every bet."""
    view, news = table.view, table.news
    if news.earlier or player not in table.private or (view.over and news.notices):
        return True
    awaited = player in view.to_act
    own = any(
        isinstance(one, told.Readied | told.WalkedOut) and one.player == player
        for one in news.notices
    )
    if view.status == "gathering":
        hurried = awaited and news.has(told.Readied) and news.has(told.ClockSet)
        return not view.venue.tournament and (own or hurried or news.has(told.Sat, told.Left))
    if awaited:
        return news.has(*_PROMPTS)
    return not table.computer_is_next and (own or news.has(told.Started))


def remind_at(table: Snapshot, player: Player) -> float:
    """When to mention an awaited player whom no new message has mentioned."""
    view = table.view
    if view.status != "playing" or view.deadline is None:
        return NEVER
    if player.via is None:
        return view.asked_at + patience(view)
    return NOW if view.away else view.deadline - view.clock_seconds / 2


def patience(view: View) -> float:
    """How long somebody may be silent before they are holding the table up."""
    return min(_SWAP_NUDGE_SECONDS if view.swapping else _NUDGE_SECONDS, view.clock_seconds / 2)


def _before_the_deal(table: Snapshot, news: list[Notice], edits: bool) -> float:
    if not news or table.view.venue.kind == "tournament":  # whose hands start by themselves
        return NEVER
    if table.news.has(told.Opened):
        return NOW
    if not table.in_group:
        return NEVER
    arrivals = [one for one in news if isinstance(one, told.Sat) and not one.entrant.bot]
    if not table.quiet or not all(one in arrivals or isinstance(one, told.Readied) for one in news):
        return NOW
    if arrivals:
        return NOW if edits or not table.view.rules.timed else arrivals[0].at + _ARRIVALS_SECONDS
    slow = [one for one in table.awaited_in_group if one.id not in table.view.dealing]
    return news[0].at + patience(table.view) if slow else NEVER


def _played_apart(table: Snapshot) -> float:
    view, news, voices = table.view, table.news, table.voices
    if view.venue.place is None or not news.notices:
        return NEVER
    ended = news.earlier.view if news.earlier else view
    if ended.void_reason == "admin" or (news.has(told.WentAway) and table.awaited):
        return NOW
    if view.venue.tournament:
        return NEVER
    if ended.over and ended.card and sum(seat.bot is None for seat in ended.seats) > 1:
        return NOW
    leavers = (one for one in news.notices if isinstance(one, told.Left) and not one.bot)
    if any(one.reason == "left" for one in leavers):
        typed_here = voices.latest not in voices.in_private
        if typed_here and (view.over or table.group.pace != "private"):
            return NOW
    if view.status != "gathering" or news.earlier or not news.has(told.Opened):
        return NEVER
    if len(table.seated) != 1:
        return NOW
    if len(view.seats) > 1:
        return NEVER
    return view.opened_at + _ALONE_SECONDS if table.seated[0].key in voices.in_private else NOW
