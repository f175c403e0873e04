"""A private message names no group, so it is matched to the one that it can be meant for."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from showhand import DamagedHand, Game, Player, Request, View
from showhand.adapters.chat import notes
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.inbound.parser import Parser, Said
from showhand.adapters.chat.inbound.vocabulary import Vocabulary
from showhand.adapters.chat.messages import Incoming
from showhand.adapters.chat.outbound.sender import attempt
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.render.table_text import own_cards
from showhand.adapters.chat.render.translator import Translator

_QUESTION_SECONDS = 600  # for which a bare number answers our question


@dataclass(frozen=True)
class Membership:
    number: int  # which of the user's groups
    group: Group
    player: Player
    view: View | None  # the hand that they sit in
    title: str
    chosen: bool  # it is the group that they mean when nothing else tells
    practice: str  # the id of their practice hand, if it is in this group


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
    services: Services, parser: Parser, message: Incoming, said: Said, request: Request
) -> tuple[Group, Said] | bool:
    """The group whose command it is. Any other is answered here, saying whether it was ours."""
    engine, clubs = services.engine, await services.groups.clubs_of(message.user)
    groups = {number: await services.groups.get(club) for number, club in clubs.items()}
    groups = {number: group for number, group in groups.items() if group.listening}
    if len(clubs) == len(groups) == 1 and said.move and said.group_number in (None, *groups):
        return groups.popitem()[1], said  # as most are, so it is worth reading nothing more
    named = {number: one for number, one in groups.items() if said.group_number in (None, number)}
    owners = (services.frontend, *clubs.values())
    if await engine.read(lambda game: any(game.receipt(one, request) for one in owners)):
        return True
    chosen, theirs = await engine.read(partial(_memberships, services, message.user, named))
    note = notes.chosen(services.frontend, message.user)
    if said.is_a_number:
        asked = parser.parse(replace(message, text=chosen.asked))
        if not (theirs and asked and engine.now() < chosen.until):
            return False
        await note.save(engine, notes.Chosen(theirs[0].group.club.id))
        return theirs[0].group, asked
    if said.explicit and said.word and said.word.name == "start" and not _seated(theirs):
        said = Said(parser.vocabulary.words["help"], explicit=True)  # Telegram opens a chat so
    way = _way(said)
    unplaced = Unplaced(said, theirs, services.groups.translator(), parser.vocabulary)
    tapped = [one for one in theirs if said.hand in (one.practice, one.view and one.view.id)]
    meant = tapped if said.hand and tapped else way.choose(unplaced)
    if len(meant) == 1:
        return meant[0].group, said
    # Out of place now, it must not act if it comes again when it would make sense.
    await engine.acknowledge(services.frontend, request)
    if services.settings.prefix_common and not (meant or said.explicit):
        return False  # beside other plugins, a word that fits nowhere may be for one of them
    if way.otherwise is ask_which_group:
        until = int(engine.now()) + _QUESTION_SECONDS
        await note.save(engine, notes.Chosen(chosen.club, message.text, until) if meant else None)
    say = meant[0].group.say if meant else unplaced.say
    if text := way.otherwise(replace(unplaced, groups=meant, say=say)):
        confide = services.sender.confide
        await attempt(
            message.whisper(text) if message.whisper else confide(message.user, text, message.id)
        )
    return bool(text)


def at_a_table(where: Callable[[View], bool], unplaced: Unplaced) -> list[Membership]:
    """Where the words can act, or failing that one hand that can say why not."""
    seated = _seated(unplaced.groups)
    return (
        [one for one in seated if one.view and where(one.view)]
        or [one for one in seated if one.view and one.view.status == "playing"][:1]
        or [one for one in unplaced.groups if one.practice]
        or seated[:1]
    )


def any_group(unplaced: Unplaced) -> list[Membership]:
    """For a word that any group can answer. One where they are seated is preferred."""
    return _the_chosen(_seated(unplaced.groups) or unplaced.groups)[-1:]


def ask_which_group(unplaced: Unplaced) -> str:
    say = unplaced.say
    lines = [f"{one.number}. {say.escape(one.title or one.group.id)}" for one in unplaced.groups]
    return "\n".join([say("chat.group.which"), *lines]) if lines else say("chat.group.none")


def cards_in_each(unplaced: Unplaced) -> str:
    say, lines = unplaced.say, []
    for one in unplaced.groups:
        assert one.view is not None
        lines += [say("chat.where", group=one.group.id, number=one.view.number)]
        lines += [own_cards(say, one.view)]
        lines += [say("chat.which.reply", number=one.number)] * one.view.options.swap
    return "\n".join(lines)


def _way(said: Said) -> InPrivate:
    if said.word is None:
        return _A_MOVE
    for_admins = said.word.admins and (said.argument or not said.word.alone)
    return _NOT_HERE if for_admins else said.word.private or CHOSEN


def _memberships(
    services: Services, user: str, groups: dict[int, Group], game: Game
) -> tuple[notes.Chosen, list[Membership]]:
    chosen, found = notes.chosen(services.frontend, user).get(game), []
    practising = notes.practice(services.frontend, user).get(game)
    for number, group in groups.items():
        club, view = group.club.id, None
        if (player := game.find_player(club, user)) and not player.gone:
            if player.hand and not player.queued:
                with suppress(DamagedHand):
                    view = game.view(player.hand, player.id)
            title = notes.description(club).get(game).title
            practice = practising.hand * (practising.club == club)
            found += [Membership(number, group, player, view, title, chosen.club == club, practice)]
    return chosen, found


def _seated(groups: list[Membership]) -> list[Membership]:
    return [one for one in groups if one.view]


def _the_chosen(groups: list[Membership]) -> list[Membership]:
    return [one for one in groups if one.chosen] or groups


def _in_play(unplaced: Unplaced) -> list[Membership]:
    return at_a_table(lambda view: view.status == "playing", unplaced) or any_group(unplaced)


def _is_a_choice(said: Said) -> bool:
    return said.move is not None and said.move.intent in ("keep", "swap")


def _awaiting_the_move(unplaced: Unplaced) -> list[Membership]:
    if _is_a_choice(unplaced.said):
        return at_a_table(lambda view: view.options.swap, unplaced)
    return at_a_table(lambda view: view.options.fold or view.early.fold, unplaced)


def _ask_which_hand(unplaced: Unplaced) -> str | None:
    if not unplaced.groups or unplaced.said.unclear:
        return None
    if _is_a_choice(unplaced.said):
        return f"{unplaced.say('chat.which')}\n{cards_in_each(unplaced)}"
    return unplaced.say("chat.which.bet")


CHOSEN = InPrivate(lambda unplaced: _the_chosen(unplaced.groups), ask_which_group)
"""The group that they have chosen, which they are asked once. It is every word's default."""
SEATED = InPrivate(lambda one: _the_chosen(_seated(one.groups) or one.groups), ask_which_group)
"""The group where they sit, if there is one."""
IN_PLAY = InPrivate(_in_play, _ask_which_hand)
"""The group of the hand that they are playing, be it a real one or for practice."""
_A_MOVE = InPrivate(_awaiting_the_move, _ask_which_hand)
_NOT_HERE = InPrivate(lambda unplaced: [], lambda unplaced: unplaced.say("chat.private.admins"))
