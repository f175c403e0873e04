"""What each word does. A command answers with a `Reply`, or leaves the table to speak for it."""

from collections.abc import Awaitable, Callable

from showhand import Refused
from showhand.adapters.chat.inbound.commands import admin, chips, looking, moves, seats
from showhand.adapters.chat.inbound.context import Context, Declined, Reply
from showhand.adapters.chat.vocabulary import Command
from showhand.adapters.text.wording import explain

_COMMANDS: dict[Command, Callable[[Context], Awaitable[Reply | None]]] = {
    "open": seats.open_table,
    "join": seats.join,
    "start": seats.start,
    "leave": seats.leave,
    "addbot": seats.add_bot,
    "removebot": seats.remove_bot,
    "cut": seats.cut,
    "table": looking.table,
    "peek": looking.peek,
    "replay": looking.replay,
    "rules": looking.rules,
    "help": looking.help,
    "checkin": chips.check_in,
    "topup": chips.top_up,
    "balance": chips.balance,
    "top": chips.leaderboard,
    "settings": admin.settings,
    "grant": admin.grant,
    "void": admin.void,
    "off": admin.switch_off,
    "on": admin.switch_on,
}


async def carry_out(ex: Context) -> Reply | None:
    """Raises `Chatter` if the message turns out not to be ours."""
    command, view = ex.said.command, ex.view
    in_hand = view is not None and view.status == "playing" and view.seat is not None
    is_move = ex.said.move is not None and in_hand
    try:
        return await (moves.move if command is None or is_move else _COMMANDS[command])(ex)
    except Declined as error:
        return Reply(str(error))
    except Refused as error:
        why = explain(ex.say, error.refusal, view.options if view and is_move else None)
        if error.code == "too_few_chips":
            why = ex.say("chat.short", why=why)
        return Reply(why)
