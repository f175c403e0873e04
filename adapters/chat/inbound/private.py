"""A private message names no group, so it is matched to the one that it can be meant for."""

from contextlib import suppress
from dataclasses import dataclass

from showhand import DamagedHand, Player, Request, Rules, View
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.inbound.parser import Said
from showhand.adapters.chat.messages import Incoming
from showhand.adapters.chat.outbound.sender import attempt
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.render import help
from showhand.adapters.chat.render.table_text import own_cards
from showhand.adapters.text.lesson import lesson


@dataclass(frozen=True)
class _Membership:
    number: int  # which of the user's groups
    group: Group
    player: Player
    view: View | None  # the hand that they sit in


async def route(
    services: Services, message: Incoming, said: Said, request: Request
) -> Group | bool:
    """The group whose command it is. Any other is answered here, saying whether it was ours."""
    engine, clubs = services.engine, await services.groups.clubs_of(message.user)
    groups = {number: await services.groups.get(club) for number, club in clubs.items()}
    groups = {number: group for number, group in groups.items() if group.listening}
    if len(clubs) == len(groups) == 1 and said.move and said.group_number in (None, *groups):
        return groups.popitem()[1]  # as most are, so it is worth reading nothing more
    for owner in (services.frontend, *clubs.values()):
        if await engine.receipt(owner, request):
            return True
    everywhere = [await _membership(services, message.user, *one) for one in groups.items()]
    meant = _meant(said, [one for one in everywhere if one])
    if len(meant) == 1 and said.command != "help":
        return meant[0].group
    # Out of place now, it must not act if it comes again when it would make sense.
    await engine.acknowledge(services.frontend, request)
    if text := _answer(services, said, meant):
        confide = services.sender.confide
        await attempt(
            message.whisper(text) if message.whisper else confide(message.user, text, message.id)
        )
    return bool(text)


async def _membership(
    services: Services, user: str, number: int, group: Group
) -> _Membership | None:
    player, view = await services.engine.find_player(group.club.id, user), None
    if player and player.hand and not player.queued:
        with suppress(DamagedHand):
            view = await services.engine.view(player.hand, player.id)
    return _Membership(number, group, player, view) if player else None


def _meant(said: Said, everywhere: list[_Membership]) -> list[_Membership]:
    """Where the words can act, or failing that one table that can say why not."""
    candidates = [one for one in everywhere if said.group_number in (None, one.number)]
    seated = [one for one in candidates if one.view]
    if said.command == "balance":
        return [one for one in candidates if not one.player.gone]
    if said.command in ("rules", "help"):
        return (seated or candidates)[-1:]
    return [one for one in seated if one.view and _can_act(said, one.view)] or seated[:1]


def _can_act(said: Said, view: View) -> bool:
    if said.command in ("cut", "peek"):
        return view.status == ("gathering" if said.command == "cut" else "playing")
    if said.move and said.move.intent in ("keep", "swap"):
        return view.options.swap
    return view.options.fold or view.early.fold


def _answer(services: Services, said: Said, meant: list[_Membership]) -> str | None:
    """For a message that has no group, or several."""
    say = meant[0].group.say if meant else services.groups.translator()
    if said.command == "help":
        return f"{say('chat.in_a_group')}\n{help.for_players(say)}"
    if said.command == "rules":
        return "\n".join(lesson(say, Rules()))
    if said.command == "balance":
        lines = [
            say(
                "chat.balance.in_group",
                group=one.group.id,
                chips=one.player.chips + one.player.in_play,
            )
            for one in meant
        ]
        return "\n".join(lines) or say("chat.balance.nowhere")
    if not meant or said.unclear:
        return None
    if said.command == "cut":
        return say("chat.which.cut")
    if said.move and said.move.intent not in ("keep", "swap"):
        return say("chat.which.bet")
    lines = [] if said.command == "peek" else [say("chat.which")]
    for one in meant:
        assert one.view is not None
        lines += [say("chat.where", group=one.group.id, number=one.view.number)]
        lines += [own_cards(say, one.view)]
        lines += [say("chat.which.reply", number=one.number)] * one.view.options.swap
    return "\n".join(lines)
