"""Standing orders. The group has read the order, so it gets no answer there."""

from showhand import Order
from showhand.adapters.chat import notes
from showhand.adapters.chat.inbound.commands import seats
from showhand.adapters.chat.inbound.context import Context
from showhand.adapters.chat.inbound.private import IN_PLAY, SEATED
from showhand.adapters.chat.inbound.word import word


@word("calldown", private=IN_PLAY, plays=True)
def call_down(ctx: Context) -> None:
    _play_out(ctx, "call_down")


@word("auto", private=IN_PLAY, plays=True)
def auto(ctx: Context) -> None:
    _play_out(ctx, "auto")


@word("keepdealing", private=SEATED)
def keep_dealing(ctx: Context) -> None:
    """Before the deal it also makes them ready, as `start` does."""
    player, view = ctx.seat()
    ctx.refuse_if_older(view, view.opened_at)
    if player.id not in view.dealing:  # a second order would drop their cut
        ctx.game.give_order(player.id, view.id, "keep_dealing")
    _confirm(ctx, "chat.order.keep_dealing")
    if view.options.ready and len(view.seats) > 1:
        seats.start.run(ctx)


@word("cancel", private=IN_PLAY)
def cancel(ctx: Context) -> None:
    player, view = ctx.seat()
    if not (view.order or view.held or player.id in view.dealing):
        raise ctx.unless_chatter(ctx.say("chat.order.none"))
    ctx.refuse_if_older(view, view.opened_at)
    ctx.game.cancel_orders(player.id, view.id)
    _confirm(ctx, "chat.order.cancelled")


def cut_ahead(ctx: Context) -> None:
    """A word from somebody who keeps dealing cuts the next deck, once they have seen its seal."""
    player, view = ctx.player, ctx.own_table()
    if player and view and player.id in view.dealing and view.next_seal in ctx.heard.shown.seals:
        text = notes.kept_cut(ctx.game, player, view.next_seal) or ctx.default_cut
        ctx.game.give_order(player.id, view.id, "keep_dealing", cut=text, seal=view.next_seal)


def _play_out(ctx: Context, order: Order) -> None:
    player, view = ctx.seat_to_move()
    ctx.refuse_if_older(view, view.opened_at)
    ctx.play_here()
    after = ctx.game.give_order(player.id, view.id, order)
    if not ctx.is_soon_told(after):
        _confirm(ctx, f"chat.order.{order}")


def _confirm(ctx: Context, key: str) -> None:
    if ctx.in_private or ctx.message.whisper:
        ctx.tell(key)
