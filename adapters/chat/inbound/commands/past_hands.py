"""Looking back at a hand: every bet, the check of its seal, and the player's own review."""

from contextlib import suppress

from showhand import DamagedHand, FlawedRecord, NotFound, Refused, View
from showhand.adapters.chat.inbound.context import Context, Declined, Reply
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.render import past_hands
from showhand.adapters.chat.render.names import people
from showhand.adapters.library.verification import replayed
from showhand.adapters.text.typing_habits import read_number
from showhand.adapters.text.wording import explain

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
    say, player, engine = ctx.say, ctx.player, ctx.services.engine
    if player is None or not (ctx.said.argument or player.last_hand):
        raise ctx.unless_chatter(say("play.nothing_to_review"))
    view = _numbered(ctx) if ctx.said.argument else ctx.game.view(player.last_hand or "")

    async def think() -> Reply:
        try:
            text = past_hands.review(say, view, await engine.review(player.id, view.id))
        except Refused as error:
            return Reply(explain(say, error.refusal))
        return Reply(text, "secret", otherwise=say("chat.coach.unsent", name=say.escape(ctx.name)))

    ctx.slow_reply = think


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
