"""What each word does. A command leaves its answers in the context, or lets the table speak."""

from collections.abc import Awaitable, Callable
from functools import partial

from showhand import DamagedHand, Refused
from showhand.adapters.chat.inbound.commands import (
    admin,
    chips,
    looking,
    moves,
    records,
    seats,
    settings,
    tournaments,
    web,
)
from showhand.adapters.chat.inbound.context import Chatter, Context, Declined, Reply
from showhand.adapters.chat.inbound.parser import Said
from showhand.adapters.chat.vocabulary import FOR_ADMINS, Command
from showhand.adapters.text.wording import explain

_Commands = dict[Command, Callable[[Context], Awaitable[None]]]

# These run inside the message's commit.
_CHANGES: _Commands = {
    "open": seats.open_table,
    "join": seats.join,
    "start": seats.start,
    "leave": seats.leave,
    "addbot": seats.add_bot,
    "removebot": seats.remove_bot,
    "cut": seats.cut,
    "web": web.link,
    "login": web.login,
    "logout": web.logout,
    "checkin": chips.check_in,
    "topup": chips.top_up,
    "balance": chips.balance,
    "enter": tournaments.enter,
    "withdraw": tournaments.withdraw,
    "settings": settings.settings,
    "grant": admin.grant,
    "void": admin.void,
    "kick": admin.kick,
    "ban": admin.ban,
    "unban": admin.unban,
    "newseason": admin.new_season,
    "newtournament": tournaments.open_tournament,
    "fill": tournaments.fill,
    "begin": tournaments.begin,
    "canceltournament": tournaments.cancel,
    "off": admin.switch_off,
    "on": admin.switch_on,
}
# These run just before it.
_READS: _Commands = {
    "table": looking.table,
    "tables": looking.tables,
    "peek": looking.peek,
    "replay": looking.replay,
    "rules": looking.rules,
    "help": looking.help,
    "stats": records.stats,
    "top": partial(records.board, period="season"),
    "topday": partial(records.board, period="day"),
    "topweek": partial(records.board, period="week"),
    "topall": partial(records.board, period="all"),
    "tournament": tournaments.show,
    "acts": records.acts,
    "suspects": records.suspects,
}


def only_reads(said: Said) -> bool:
    return said.command in _READS


def asks_for_admin(said: Said) -> bool:
    """Signing in asks too, since an admin's browser shows more."""
    return said.command in (*FOR_ADMINS, "web", "login")


async def run(ctx: Context) -> None:
    command = ctx.said.command
    try:
        if ctx.group.club.closed and command != "on":
            raise Chatter
        if command is None or (ctx.said.move and await _is_in_a_hand(ctx)):
            await moves.move(ctx)
        else:
            await (_READS.get(command) or _CHANGES[command])(ctx)
    except Chatter:
        ctx.ours = False
    except Declined as error:
        ctx.replies.append(Reply(str(error)))
    except Refused as error:
        why = explain(ctx.say, error.refusal)
        short = error.code == "too_few_chips"
        ctx.replies.append(Reply(ctx.say("chat.short", why=why) if short else why))
    except DamagedHand as error:
        ctx.tell("chat.damaged", hand=error.hand)


async def _is_in_a_hand(ctx: Context) -> bool:
    view = await ctx.own_table()
    return view is not None and view.status == "playing" and view.seat is not None
