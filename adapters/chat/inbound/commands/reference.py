"""For a newcomer: how to begin, the rules, the ranking of hands, and our own words."""

from functools import partial

from showhand import Rules
from showhand.adapters.chat.inbound.context import Context, Reply
from showhand.adapters.chat.inbound.private import InPrivate, Unplaced, any_group
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.render import ranking
from showhand.adapters.text.lesson import lesson


def _usual_rules(unplaced: Unplaced) -> str:
    return "\n".join(lesson(unplaced.say, Rules()))


@word("rules", common=True, reads=True, private=InPrivate(any_group, _usual_rules))
def rules(ctx: Context) -> None:
    ctx.replies.append(Reply("\n".join(lesson(ctx.say, _rules_here(ctx)))))


def _usual_ranking(unplaced: Unplaced) -> str:
    return ranking.in_words(unplaced.say, Rules())


@word("hands", reads=True, private=InPrivate(any_group, _usual_ranking))
def hands(ctx: Context) -> None:
    say, here = ctx.say, _rules_here(ctx)
    draw = partial(ctx.services.renderer.ranking, say)
    ctx.replies.append(
        Reply(ranking.in_words(say, here), "speaker", draw, ranking.caption(say, here))
    )


def _help_with_no_group(unplaced: Unplaced) -> str:
    return f"{unplaced.say('chat.in_a_group')}\n{unplaced.vocabulary.first_steps(unplaced.say)}"


HELP_IN_PRIVATE = InPrivate(any_group, _help_with_no_group)


@word("help", common=True, reads=True, listed="menu", private=HELP_IN_PRIVATE)
def help(ctx: Context) -> None:
    ctx.replies.append(Reply(ctx.heard.vocabulary.first_steps(ctx.say)))


def _usual_words(unplaced: Unplaced) -> str:
    return unplaced.vocabulary.help_for_players(unplaced.say)


@word(
    "commands", common=True, reads=True, listed="menu", private=InPrivate(any_group, _usual_words)
)
def commands(ctx: Context) -> None:
    ctx.replies.append(Reply(ctx.heard.vocabulary.help_for_players(ctx.say)))


def _rules_here(ctx: Context) -> Rules:
    view = ctx.find_table()
    settings = ctx.group.club.settings
    return view.rules if view else settings.room(settings.default_room)
