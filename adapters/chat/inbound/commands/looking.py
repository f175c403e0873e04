"""Looking at the tables, and at one's own cards."""

from functools import partial

from showhand.adapters.chat.inbound.context import Context, Declined
from showhand.adapters.chat.inbound.private import InPrivate, at_a_table, cards_in_each
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.render import table_text
from showhand.adapters.chat.render.names import people

_IN_PLAY = partial(at_a_table, lambda view: view.status == "playing")


@word("table", argument="words", reads=True)
def table(ctx: Context) -> None:
    ctx.show = ctx.find_table(ctx.said.argument)
    if ctx.show is None:
        ctx.tell("chat.no_table")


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
    _, view = ctx.seat()
    cards_by, in_the_open = ctx.services.cards_by, ctx.message.group and not ctx.message.whisper
    if view.status != "playing":
        ctx.tell("refusal.not_started")
    elif in_the_open and cards_by != "private":
        ctx.tell(f"chat.peek.{cards_by}")
    else:
        ctx.confide(table_text.own_cards(ctx.say, view))
