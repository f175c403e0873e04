"""Looking back at a hand: every bet, the check of its seal, and the player's own review."""

from contextlib import suppress

from showhand import DamagedHand, FlawedRecord, NotFound, Player, View
from showhand.adapters.chat.inbound.context import Context, Declined, Reply
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.render import past_hands
from showhand.adapters.chat.render.names import people
from showhand.adapters.library.verification import replayed
from showhand.adapters.text.typing_habits import read_number

_HANDS_SEARCHED = 30
_LAST_NUMBER = 2**31 - 1


@word("replay", argument="words", reads=True)
def replay(ctx: Context) -> None:
    view = _hand_that_is_over(ctx)
    *parts, last = past_hands.account(ctx.names(people(view)), view, ctx.game.notices(view.id))
    address, no_links = ctx.services.public_url, not ctx.services.platform.links
    link = f"{address}/replay/{view.id}" if address and view.card else None
    ctx.replies += [Reply(part, "group") for part in parts]
    ctx.replies.append(Reply(last, "group", link=link, qr_code=no_links))


@word("verify", argument="words", reads=True)
def verify(ctx: Context) -> None:
    view = _hand_that_is_over(ctx)
    record = ctx.game.export(view.id)
    try:
        replayed(ctx.say, record)
    except FlawedRecord as flaw:
        raise Declined(ctx.say.escape(str(flaw))) from None
    ctx.announce(past_hands.verdict(ctx.names(people(view)), view, record))


@word("review", argument="words", reads=True)
def review(ctx: Context) -> None:
    player = ctx.player
    view = player and (_numbered(ctx) if ctx.said.argument else _own_last(ctx, player))
    if not (player and view):
        raise ctx.unless_chatter(ctx.say("play.nothing_to_review"))
    send_review(ctx, player, view)


def send_review(ctx: Context, player: Player, view: View) -> None:
    say, engine = ctx.say, ctx.services.engine

    async def think() -> Reply:
        text = past_hands.review(say, view, await engine.review(player.id, view.id))
        return Reply(text, "secret", otherwise=say("chat.coach.unsent", name=say.escape(ctx.name)))

    ctx.slow_reply = think


def _own_last(ctx: Context, player: Player) -> View | None:
    """At a table or in today's deal, whichever was later."""
    ids = (player.last_hand, *ctx.game.daily(ctx.club, player.id).own_hands[-1:])
    views = (ctx.game.view(id, player.id) for id in ids if id)
    return max(views, key=lambda view: view.asked_at, default=None)


def _hand_that_is_over(ctx: Context) -> View:
    view = _numbered(ctx) if ctx.said.argument else _last_played(ctx)
    if view is None:
        raise Declined(ctx.say("chat.no_hand"))
    if not view.over:
        raise Declined(ctx.say("refusal.hand_unfinished"))
    return view


def _numbered(ctx: Context) -> View:
    number = read_number(ctx.said.argument.strip("#第局 "))
    if number is None:
        raise ctx.unless_chatter(ctx.say("chat.no_hand"))
    try:
        return ctx.game.numbered(ctx.club, min(number, _LAST_NUMBER))
    except NotFound:
        raise Declined(ctx.say("chat.no_hand")) from None


def _last_played(ctx: Context) -> View | None:
    """The last hand of the speaker's own table, or else the last that was played here."""
    game, topic, own = ctx.game, ctx.message.topic, ctx.own_table()
    mine = game.view(ctx.player.last_hand) if ctx.player and ctx.player.last_hand else None
    if own and mine and mine.venue.table == own.venue.table:
        return mine
    latest = [*ctx.tables(), game.table_at(ctx.club, topic), mine]
    newest = max((view.number for view in latest if view), default=0)
    for number in range(newest, max(0, newest - _HANDS_SEARCHED), -1):
        with suppress(DamagedHand):
            view = game.numbered(ctx.club, number)
            if view.over and view.card and view.venue.place == topic:
                return view
    return mine
