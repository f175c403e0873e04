"""Looking at the tables, and at one's own cards."""

from functools import partial

from showhand.adapters.chat.inbound.context import Context, Declined
from showhand.adapters.chat.inbound.private import SEATED, InPrivate, at_a_table, cards_in_each
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.render import private_text, table_text
from showhand.adapters.chat.render.names import people

_IN_PLAY = partial(at_a_table, lambda view: view.status == "playing")


@word("table", argument="words", reads=True, private=SEATED)
def table(ctx: Context) -> None:
    practice = ctx.practice() if ctx.in_private and not ctx.own_table() else None
    view = practice or ctx.find_table(ctx.said.argument)
    if view is None:
        ctx.tell("chat.no_table")
    elif ctx.in_private:
        names = ctx.names(people(view))
        call = private_text.call(names, view, ctx.group.club, ctx.game.now())
        ctx.confide(table_text.compose(names, view, [], view, None, call))
    else:
        ctx.show = view


@word("tables", reads=True)
def tables(ctx: Context) -> None:
    views = ctx.tables()
    if not views:
        raise Declined(ctx.say("chat.no_table"))
    names, example = ctx.names(people(*views)), views[-1].venue.number
    lines = [table_text.summary(names, view) for view in views]
    ctx.announce("\n".join([*lines, ctx.say("chat.tables.how", number=example)]))


@word("peek", reads=True, private=InPrivate(_IN_PLAY, cards_in_each))
def peek(ctx: Context) -> None:
    _, view = ctx.seat_in_play()
    cards_by, in_the_open = ctx.services.cards_by, ctx.message.group and not ctx.message.whisper
    if view.status != "playing":
        ctx.tell("refusal.not_started")
    elif in_the_open and cards_by != "private":
        ctx.tell(f"chat.peek.{cards_by}")
    else:
        ctx.confide(table_text.own_cards(ctx.say, view))
