"""The day's deal, and honours."""

from showhand import Player
from showhand.adapters.chat.inbound.commands.past_hands import send_review
from showhand.adapters.chat.inbound.context import Context, Declined, Reply
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.outbound.daily import Scorecard
from showhand.adapters.chat.render import daily
from showhand.adapters.text.typing_habits import read_number


@word("challenge", argument="words")
def challenge(ctx: Context) -> None:
    """Play the deal, or show its results. `challenge 2` reviews its second hand."""
    if ctx.said.argument:
        return _review(ctx)
    player = ctx.enrol()
    deal = ctx.game.daily(ctx.club, player.id)
    if deal.played == deal.hands:
        return _show_results(ctx, player)
    if not ctx.services.platform.private_messages:
        raise Declined(ctx.say("chat.daily.web" if ctx.services.public_url else "chat.daily.no"))
    if not ctx.can_be_reached():  # so that no hand is dealt which they cannot see
        raise Declined(ctx.say("chat.practice.unsent"))
    return ctx.practise(ctx.game.play_daily(player.id))


@word("honours", somebody=True, reads=True)
def honours(ctx: Context) -> None:
    say, player = ctx.say, ctx.player
    if ctx.message.mentions or ctx.said.pasted_mention:
        player = ctx.game.find_player(ctx.club, ctx.pointed_at(say("chat.honours.how")) or "")
    if not (player and (held := ctx.game.honours(player.id))):
        raise Declined(say("chat.honours.none"))
    ctx.announce(daily.honours(ctx.names([player.id]), player.id, held))


def _show_results(ctx: Context, player: Player) -> None:
    card = Scorecard.read(ctx.game, ctx.say, player)
    if not ctx.in_private:
        return ctx.announce(card.for_the_group(ctx.name))

    async def think() -> Reply:
        return Reply(card.in_full(await ctx.services.engine.experts_daily(player.id)), "secret")

    ctx.replies.append(Reply(card.to_share))
    ctx.slow_reply = think
    return None


def _review(ctx: Context) -> None:
    number = read_number(ctx.said.argument.strip("#第局 "))
    if number is None:
        raise ctx.unless_chatter(ctx.say("chat.daily.how"))
    hands = ctx.game.daily(ctx.club, ctx.player.id).own_hands if ctx.player else ()
    if not (ctx.player and 1 <= number <= len(hands)):
        raise Declined(ctx.say("daily.no_such_hand", played=len(hands)))
    send_review(ctx, ctx.player, ctx.game.view(hands[number - 1], ctx.player.id))
