"""The guided hand, advice from the expert, and questions from somebody who is lost."""

from showhand import View
from showhand.adapters.chat.inbound.commands import reference
from showhand.adapters.chat.inbound.context import Chatter, Context, Declined, Reply
from showhand.adapters.chat.inbound.private import IN_PLAY, InPrivate, any_group, ask_which_group
from showhand.adapters.chat.inbound.vocabulary import GAME_NAMES
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.render.names import people
from showhand.adapters.text.coaching import describe_advice
from showhand.adapters.text.lesson import choices, guide
from showhand.adapters.text.wording import describe_options


@word("learn", private=InPrivate(any_group, ask_which_group))
def learn(ctx: Context) -> None:
    if not ctx.services.platform.private_messages:
        raise Declined(ctx.say("chat.learn.web" if ctx.services.public_url else "chat.learn.read"))
    ctx.practise(ctx.game.learn(ctx.enrol().id))


@word("hint", reads=True, private=IN_PLAY)
def hint(ctx: Context) -> None:
    (player, view), say = ctx.seat_in_play(), ctx.say

    async def think() -> Reply:
        advice = await ctx.services.engine.hint(player.id, view.id)
        unsent = say("chat.coach.unsent", name=say.escape(ctx.name))
        return Reply(describe_advice(say, advice), "secret", otherwise=unsent)

    ctx.slow_reply = think


@word("whatnow", question=True, reads=True, listed=None, private=IN_PLAY)
def what_now(ctx: Context) -> None:
    view = _awaiting_the_speaker(ctx)
    if view is None:
        raise Chatter
    ctx.replies.append(Reply("\n".join(_what_to_do(ctx, view))))


@word("howto", question=True, reads=True, listed=None, private=reference.HELP_IN_PRIVATE)
def how_to_play(ctx: Context) -> None:
    message = ctx.message
    names_the_game = any(name.strip() in message.text.lower() for name in GAME_NAMES.values())
    mentioned = message.addressed or ctx.services.platform.mention
    for_us = mentioned or ctx.said.explicit or names_the_game or not message.group
    (reference.help if for_us and not _awaiting_the_speaker(ctx) else what_now).run(ctx)


def _awaiting_the_speaker(ctx: Context) -> View | None:
    view = ctx.hand_in_play()
    return (
        view if view and view.options and view.seats[view.seat or 0].player in view.to_act else None
    )


def _what_to_do(ctx: Context, view: View) -> list[str]:
    """In a group it is told without the speaker's cards."""
    say, names = ctx.say, ctx.names(people(view))
    if view.status == "gathering":
        return [say("chat.lost.ready" if len(view.seats) > 1 else "chat.prompt.alone")]
    options = say("chat.lost.options", options=describe_options(say, view.options))
    if not ctx.message.group:
        return [*guide(say, view, names), options]
    if view.swapping:
        prompt = say(f"chat.prompt.swap.{ctx.services.cards_by}", names=say.escape(ctx.name))
        return [prompt, say("chat.lost.swap")]
    return [*choices(say, view, names), options]
