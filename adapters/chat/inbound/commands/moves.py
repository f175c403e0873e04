"""A bet or a swap: typed in the group, sent in private or tapped, in turn or early."""

from showhand import Move, Options, Refused, View
from showhand.adapters.chat.inbound.context import Chatter, Context, Declined
from showhand.adapters.chat.render.names import people
from showhand.adapters.text.typed_moves import resolve
from showhand.adapters.text.wording import describe_options, explain, option_labels, show_card

_MAY_BE_EARLY = ("check", "call", "fold")
_TIME_TO_READ_SECONDS = 1.0


def move(ctx: Context) -> None:
    if ctx.in_private and not (ctx.said.hand or (ctx.player and ctx.player.hand) or ctx.practice()):
        if ctx.tell_of_unseen_ending():
            return None
        raise Chatter
    player, view = ctx.seat_to_move()
    typed, options = ctx.said.move, view.options or view.early
    if typed is None:
        return _ask_what_was_meant(ctx, view)
    if ctx.said.advice and not view.options and ctx.message.group:
        raise Chatter
    move = resolve(typed, view)
    if move is None:
        return ctx.tell("typed.no_showdown")
    try:
        ctx.refuse_if_older(view, view.priced_at if view.early else view.asked_at)
        if move == Move("call") and typed.intent == "call" and not view.venue.practice:
            _ask_again_if_the_price_just_rose(ctx, view, options)
        if not view.venue.practice:
            ctx.play_here()
        version = view.version if ctx.said.version is None else ctx.said.version
        early = move.kind in _MAY_BE_EARLY
        after = ctx.game.move(player.id, view.id, move, version=version, early=early)
    except Refused as error:
        if view.early and _would_give_away(ctx):
            return None
        raise Declined(_why_not(ctx, error, view)) from None
    if ctx.is_soon_told(after):
        return None
    if view.swapping:
        return _confirm_choice(ctx, move, view, after)
    return _confirm_bet(ctx, move, options, held=after.version == view.version)


def _ask_what_was_meant(ctx: Context, view: View) -> None:
    """Only of the player who is awaited, and only once for each decision."""
    awaited = view.status == "playing" and view.options
    if not (awaited and ctx.first_time(f"meaning {view.id} {view.asked}")):
        raise Chatter
    ctx.tell("chat.unclear", options=describe_options(ctx.say, view.options))


def _ask_again_if_the_price_just_rose(ctx: Context, view: View, options: Options) -> None:
    """A call with no amount that crosses a bet on its way was meant for the price before."""
    unshown = ctx.heard.shown.versions.get(view.id, 0) < view.priced
    crossed = ctx.heard.arrived < view.priced_at + _TIME_TO_READ_SECONDS
    if options.call and unshown and crossed and ctx.first_time(f"price {view.id} {view.priced}"):
        choices = describe_options(ctx.say, options)
        raise Declined(ctx.say("chat.price_rose", price=options.call, options=choices))


def _would_give_away(ctx: Context) -> bool:
    """Nobody saw a tap, and with no whisper any answer to an early one would tell the group."""
    return ctx.message.tapped and ctx.message.group is not None and ctx.message.whisper is None


def _why_not(ctx: Context, error: Refused, view: View) -> str:
    say = ctx.say
    if view.status != "playing":
        return explain(say, error.refusal)
    if error.code != "not_your_turn" or view.swapping:
        return explain(say, error.refusal, view.options or view.early)
    name = ctx.names(people(view)).listing(view, view.to_act)
    why = say("chat.not_your_turn", name=name)
    if view.early:
        return say("chat.not_your_turn.early", why=why, options=describe_options(say, view.early))
    return why


def _confirm_bet(ctx: Context, move: Move, options: Options, *, held: bool) -> None:
    """In a quiet group, everybody saw what was typed, and nothing more need be said."""
    in_private, whispered = ctx.message.group is None, ctx.message.whisper is not None
    label = option_labels(ctx.say, options)[move.kind]
    if move.kind == "raise":
        label = ctx.say("option.raise", least=move.amount)
    if held and _would_give_away(ctx):
        return
    if held and (in_private or whispered or ctx.group.pace == "full"):
        ctx.tell("chat.held", move=label)
    elif in_private:
        ctx.tell("chat.moved", move=label)


def _confirm_choice(ctx: Context, move: Move, before: View, after: View) -> None:
    if ctx.message.whisper or ctx.message.group is None:
        assert before.seat is not None
        seat = before.seats[before.seat]
        hole = seat.drawn if move.kind == "swap" else seat.hole
        assert hole is not None
        ctx.confide(ctx.say(f"chat.chose.{move.kind}", hole=show_card(ctx.say, hole)))
        return
    still_choosing = after.asked == before.asked and not after.over
    if still_choosing and ctx.group.pace == "full" and not ctx.services.platform.edits:
        names = ctx.names(people(after))
        ctx.tell("chat.chose", names=names.listing(after, after.to_act))
