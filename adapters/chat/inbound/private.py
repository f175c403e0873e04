"""A private message names no group, so it is matched to the hand that it can be meant for."""

from dataclasses import dataclass

from showhand import Player, View
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.inbound.parser import Said
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.render.table_text import own_cards


@dataclass(frozen=True)
class Sitting:
    number: int  # which of the user's groups
    group: Group
    player: Player
    view: View


async def sittings(services: Services, players: dict[int, Player]) -> list[Sitting]:
    found = []
    for number, player in sorted(players.items()):
        if player.hand and not player.queued:
            view = await services.engine.view(player.hand, player.id)
            found.append(Sitting(number, await services.groups.get(player.club), player, view))
    return [one for one in found if one.group.listening]


def meant(said: Said, number: int | None, everywhere: list[Sitting]) -> list[Sitting]:
    """Where the words can act, or failing that one table that can say why not."""
    candidates = [one for one in everywhere if number in (None, one.number)]
    if said.command == "cut":
        able = [one for one in candidates if one.view.status == "gathering"]
    elif said.command == "peek":
        able = [one for one in candidates if one.view.status == "playing"]
    else:
        able = [one for one in candidates if one.view.options.swap]
    return able or candidates[:1]


def ask_which(said: Said, several: list[Sitting]) -> str:
    say = several[0].group.say
    if said.command == "cut":
        return say("chat.which.cut")
    lines = [] if said.command == "peek" else [say("chat.which")]
    for one in several:
        lines += [say("chat.where", group=one.group.id, number=one.view.number)]
        lines += [own_cards(say, one.view)]
        if one.view.options.swap:
            lines += [say("chat.which.reply", number=one.number)]
    return "\n".join(lines)
