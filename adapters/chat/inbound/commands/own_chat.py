"""Words that mean something only in a private chat."""

from showhand.adapters.chat import notes
from showhand.adapters.chat.inbound.context import Context
from showhand.adapters.chat.inbound.private import IN_PLAY, InPrivate, ask_which_group
from showhand.adapters.chat.inbound.word import word


@word("group", private=InPrivate(lambda unplaced: unplaced.groups, ask_which_group), listed="menu")
def choose_group(ctx: Context) -> None:
    if not ctx.in_private:
        raise ctx.unless_chatter(ctx.say("chat.private.only"))
    notes.chosen(ctx.services.frontend, ctx.message.user).put(ctx.game, notes.Chosen(ctx.club))
    title = notes.description(ctx.club).get(ctx.game).title
    ctx.tell("chat.group.chosen", group=ctx.say.escape(title or ctx.group.id))


@word("resume", private=IN_PLAY, listed="menu")
def resume(ctx: Context) -> None:
    """Show the practice hand again, which ends its pause."""
    if not ctx.in_private:
        raise ctx.unless_chatter(ctx.say("chat.private.only"))
    if view := ctx.practice():
        return ctx.practise(view)
    raise ctx.unless_chatter(ctx.say("chat.practice.none"))
