"""Words that change nothing."""

from functools import partial

from showhand import NotFound, View
from showhand.adapters.chat.inbound.context import Context, Reply
from showhand.adapters.chat.render import table_text
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.chat.vocabulary import COMMANDS, FOR_ADMINS, Command
from showhand.adapters.text.lesson import lesson
from showhand.adapters.text.narration import narrate
from showhand.adapters.text.typing_habits import read_number

_HANDS_SEARCHED = 30
_LAST_NUMBER = 2**31 - 1


async def table(ex: Context) -> Reply | None:
    if ex.view is None or ex.view.over:
        return Reply(ex.say("chat.no_table"))
    ex.board.show_afresh()
    return None


async def peek(ex: Context) -> Reply:
    _, view = ex.seat()
    if view.status != "playing":
        return Reply(ex.say("refusal.not_started"))
    if ex.services.platform.cards_by == "whisper" and ex.message.group and not ex.message.whisper:
        return Reply(ex.say("chat.tap_to_peek"))
    return Reply(table_text.own_cards(ex.say, view), "secret")


async def rules(ex: Context) -> Reply:
    live = ex.view and not ex.view.over
    here = ex.view.rules if ex.view and live else ex.group.club.settings.room("classic")
    return Reply("\n".join(lesson(ex.say, here)))


async def help(ex: Context) -> Reply:
    return Reply(help_text(ex.say))


def help_text(say: Translator) -> str:
    commands = [command for command in COMMANDS if command not in (*FOR_ADMINS[1:], "help")]
    return "\n".join([say("chat.help"), *help_lines(say, commands), say("chat.help.moves")])


def help_lines(say: Translator, commands: list[Command]) -> list[str]:
    return [
        say("chat.help.line", word=word, does=say(f"chat.does.{command}"))
        for command in commands
        if (word := say.words[command])
    ]


async def replay(ex: Context) -> Reply:
    say = ex.say
    view = await (_numbered(ex) if ex.said.argument else _last_played(ex))
    if view is None:
        return Reply(say("chat.no_hand"))
    if not view.over:
        return Reply(say("refusal.hand_unfinished"))
    ending = (await ex.engine.notices(view.id, after=view.version - 1))[0]
    lines = [table_text.heading(say, view), *table_text.seat_lines(say, view)] if view.card else []
    lines += [*_rounds(say, view), narrate(say, ending, view, partial(say.name, view=view))[-1]]
    lines += [say("chat.seal", seal=view.seal), say("chat.hand_id", id=view.id)]
    address = ex.services.public_url
    link = f"{address.rstrip('/')}/replay/{view.id}" if address and view.card else None
    return Reply("\n".join(lines), "group", link)


def _rounds(say: Translator, view: View) -> list[str]:
    """The turning points: who folded, and who went all in."""
    return [
        say(f"chat.account.{one.move}", round=one.round, name=say.name(view.seats[one.seat], view))
        for one in view.actions
        if one.move in ("fold", "allin")
    ]


async def _numbered(ex: Context) -> View | None:
    number = read_number(ex.said.argument.strip("#第局 "))
    if number is None:
        raise ex.unless_chatter(ex.say("chat.no_hand"))
    try:
        return await ex.engine.numbered(ex.group.club.id, min(number, _LAST_NUMBER))
    except NotFound:
        return None


async def _last_played(ex: Context) -> View | None:
    newest = ex.view.number if ex.view else 0
    for number in range(newest, max(0, newest - _HANDS_SEARCHED), -1):
        view = await ex.engine.numbered(ex.group.club.id, number)
        if view.over and view.card and view.venue.place == ex.message.topic:
            return view
    return await ex.engine.view(ex.player.last_hand) if ex.player and ex.player.last_hand else None
