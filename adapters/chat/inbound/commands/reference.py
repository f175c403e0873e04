"""Looking things up: a past hand, the rules, and our own words."""

from contextlib import suppress

from showhand import DamagedHand, NotFound, Rules, View
from showhand.adapters.chat.inbound.context import Context, Declined, Reply
from showhand.adapters.chat.inbound.private import InPrivate, Unplaced, any_group
from showhand.adapters.chat.inbound.vocabulary import Vocabulary
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.render import table_text
from showhand.adapters.chat.render.names import Names, people
from showhand.adapters.chat.render.translator import Translator
from showhand.adapters.text.lesson import lesson
from showhand.adapters.text.narration import narrate
from showhand.adapters.text.typing_habits import read_number

_HANDS_SEARCHED = 30
_LAST_NUMBER = 2**31 - 1


@word("replay", argument="words", reads=True)
def replay(ctx: Context) -> None:
    say = ctx.say
    view = _numbered(ctx) if ctx.said.argument else _last_played(ctx)
    if view is None:
        raise Declined(say("chat.no_hand"))
    if not view.over:
        raise Declined(say("refusal.hand_unfinished"))
    names = ctx.names(people(view))
    ending = (ctx.game.notices(view.id, after=view.version - 1))[0]
    lines = (
        [table_text.heading(say, view), *table_text.seat_lines(names, view)] if view.card else []
    )
    lines += [*_turning_points(names, view), narrate(say, ending, view, names)[-1]]
    lines += [table_text.seal(say, view), say("chat.hand_id", id=view.id)]
    address, no_links = ctx.services.public_url, not ctx.services.platform.links
    link = f"{address}/replay/{view.id}" if address and view.card else None
    ctx.replies.append(Reply("\n".join(lines), "group", link=link, qr_code=no_links))


def _usual_rules(unplaced: Unplaced) -> str:
    return "\n".join(lesson(unplaced.say, Rules()))


@word("rules", common=True, reads=True, private=InPrivate(any_group, _usual_rules))
def rules(ctx: Context) -> None:
    view = ctx.find_table()
    here = view.rules if view else ctx.group.club.settings.room("classic")
    ctx.replies.append(Reply("\n".join(lesson(ctx.say, here))))


def _help_with_no_group(unplaced: Unplaced) -> str:
    return _help(unplaced.say, unplaced.vocabulary, in_private=True)


@word(
    "help",
    common=True,
    reads=True,
    listed="menu",
    private=InPrivate(any_group, _help_with_no_group),
)
def help(ctx: Context) -> None:
    ctx.replies.append(
        Reply(_help(ctx.say, ctx.heard.vocabulary, in_private=not ctx.message.group))
    )


def _help(say: Translator, vocabulary: Vocabulary, *, in_private: bool) -> str:
    return "\n".join([say("chat.in_a_group")] * in_private + [vocabulary.help_for_players(say)])


def _turning_points(names: Names, view: View) -> list[str]:
    """Who folded, and who went all in."""
    return [
        names.say(f"chat.account.{one.move}", round=one.round, name=names(view.seats[one.seat]))
        for one in view.actions
        if one.move in ("fold", "allin")
    ]


def _numbered(ctx: Context) -> View | None:
    number = read_number(ctx.said.argument.strip("#第局 "))
    if number is None:
        raise ctx.unless_chatter(ctx.say("chat.no_hand"))
    try:
        return ctx.game.numbered(ctx.club, min(number, _LAST_NUMBER))
    except NotFound:
        return None


def _last_played(ctx: Context) -> View | None:
    """The last hand of the speaker's own table, or else the last that was played here."""
    game, topic, own = ctx.game, ctx.message.topic, ctx.own_table()
    mine = game.view(ctx.player.last_hand) if ctx.player and ctx.player.last_hand else None
    if own and mine and mine.venue.table == own.venue.table:
        return mine
    latest = [*ctx.tables(), game.table_at(ctx.club, topic), mine]
    newest = max((view.number for view in latest if view), default=0)
    for number in range(newest, max(0, newest - _HANDS_SEARCHED), -1):
        with suppress(DamagedHand):
            view = game.numbered(ctx.club, number)
            if view.over and view.card and view.venue.place == topic:
                return view
    return mine
