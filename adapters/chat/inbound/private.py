"""A private message names no group, so it is matched to the one that it can be meant for."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from showhand import DamagedHand, Game, Player, Request, View
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.inbound.parser import Said
from showhand.adapters.chat.inbound.vocabulary import Vocabulary
from showhand.adapters.chat.messages import Incoming
from showhand.adapters.chat.outbound.sender import attempt
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.render.table_text import own_cards
from showhand.adapters.chat.render.translator import Translator


@dataclass(frozen=True)
class Membership:
    number: int  # which of the user's groups
    group: Group
    player: Player
    view: View | None  # the hand that they sit in


@dataclass(frozen=True)
class Unplaced:
    """What was said in private, and the groups that it may be meant for."""

    said: Said
    groups: list[Membership]
    say: Translator
    vocabulary: Vocabulary


@dataclass(frozen=True)
class InPrivate:
    """How a word works in private. If `choose` leaves one group, it runs as if said there."""

    choose: Callable[[Unplaced], list[Membership]]
    otherwise: Callable[[Unplaced], str | None]  # the answer if it leaves none, or several


async def route(
    services: Services, vocabulary: Vocabulary, message: Incoming, said: Said, request: Request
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
    named = {number: one for number, one in groups.items() if said.group_number in (None, number)}
    theirs = await engine.read(partial(_memberships, message.user, named))
    way = (said.word.private if said.word else None) or _A_MOVE
    unplaced = Unplaced(said, theirs, services.groups.translator(), vocabulary)
    meant = way.choose(unplaced)
    if len(meant) == 1:
        return meant[0].group
    # Out of place now, it must not act if it comes again when it would make sense.
    await engine.acknowledge(services.frontend, request)
    say = meant[0].group.say if meant else unplaced.say
    if text := way.otherwise(replace(unplaced, groups=meant, say=say)):
        confide = services.sender.confide
        await attempt(
            message.whisper(text) if message.whisper else confide(message.user, text, message.id)
        )
    return bool(text)


def at_a_table(where: Callable[[View], bool], unplaced: Unplaced) -> list[Membership]:
    """Where the words can act, or failing that one table that can say why not."""
    seated = [one for one in unplaced.groups if one.view]
    return [one for one in seated if one.view and where(one.view)] or seated[:1]


def any_group(unplaced: Unplaced) -> list[Membership]:
    """For a word that any group can answer. One where they are seated is preferred."""
    return ([one for one in unplaced.groups if one.view] or unplaced.groups)[-1:]


def cards_in_each(unplaced: Unplaced) -> str:
    say, lines = unplaced.say, []
    for one in unplaced.groups:
        assert one.view is not None
        lines += [say("chat.where", group=one.group.id, number=one.view.number)]
        lines += [own_cards(say, one.view)]
        lines += [say("chat.which.reply", number=one.number)] * one.view.options.swap
    return "\n".join(lines)


def _memberships(user: str, groups: dict[int, Group], game: Game) -> list[Membership]:
    found = []
    for number, group in groups.items():
        if player := game.find_player(group.club.id, user):
            view = None
            if player.hand and not player.queued:
                with suppress(DamagedHand):
                    view = game.view(player.hand, player.id)
            found.append(Membership(number, group, player, view))
    return found


def _is_a_choice(said: Said) -> bool:
    return said.move is not None and said.move.intent in ("keep", "swap")


def _awaiting_the_move(unplaced: Unplaced) -> list[Membership]:
    if _is_a_choice(unplaced.said):
        return at_a_table(lambda view: view.options.swap, unplaced)
    return at_a_table(lambda view: view.options.fold or view.early.fold, unplaced)


def _ask_which(unplaced: Unplaced) -> str | None:
    if not unplaced.groups or unplaced.said.unclear:
        return None
    if _is_a_choice(unplaced.said):
        return f"{unplaced.say('chat.which')}\n{cards_in_each(unplaced)}"
    return unplaced.say("chat.which.bet")


_A_MOVE = InPrivate(_awaiting_the_move, _ask_which)
