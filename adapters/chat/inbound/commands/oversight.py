"""The two lists that only admins see, and switching the game off and on."""

from functools import partial

from showhand import Game, Suspect
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.inbound.context import Context, Reply
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.render import records
from showhand.adapters.chat.render.names import Names

_MOST_ACTS, _MOST_PAIRS, _MOST_EXAMPLES = 10, 5, 3


@word("suspects", admins=True)
def suspects(ctx: Context) -> None:
    ctx.slow_reply = partial(_report, ctx.services, ctx.group)


@word("acts", admins=True, common=True, reads=True)
def acts(ctx: Context) -> None:
    latest = ctx.game.acts(ctx.club, limit=_MOST_ACTS)
    names = ctx.names(act.subject for act in latest if act.subject)
    lines = [records.act(names, act, ctx.group.club.settings) for act in latest]
    ctx.replies.append(
        Reply("\n".join([ctx.say("chat.acts" if lines else "chat.acts.none"), *lines]))
    )


@word("off", admins=True, common=True)
def switch_off(ctx: Context) -> None:
    ctx.game.close_club(ctx.club, by=ctx.by)
    ctx.group = ctx.services.groups.read(ctx.game, ctx.club)
    ctx.announce(ctx.say("chat.off"))


@word("on", admins=True, common=True, while_off=True)
def switch_on(ctx: Context) -> None:
    ctx.game.reopen_club(ctx.club, by=ctx.by)
    ctx.group = ctx.services.groups.read(ctx.game, ctx.club)
    ctx.announce(ctx.say("chat.on"))


async def _report(services: Services, group: Group) -> Reply:
    """The group hears the same whether or not anybody is listed."""
    say = group.say
    pairs = (await services.engine.suspects(group.club.id))[:_MOST_PAIRS]
    lines = await services.engine.read(partial(_describe, group, pairs))
    heading = say("chat.suspects" if pairs else "chat.suspects.none", group=group.id)
    unsent = say(f"chat.suspects.unsent.{'web' if services.public_url else 'private'}")
    return Reply("\n".join([heading, *lines]), "secret", otherwise=unsent)


def _describe(group: Group, pairs: list[Suspect], game: Game) -> list[str]:
    names = Names(group.say, game.get_players(id for one in pairs for id in (one.giver, one.taker)))
    return [
        records.suspect(names, one, [game.view(id).number for id in one.examples[:_MOST_EXAMPLES]])
        for one in pairs
    ]
