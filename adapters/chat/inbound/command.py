"""A message as one command: plain functions of an open transaction, on the store's thread."""

import re
from contextlib import suppress
from dataclasses import replace

from showhand import DamagedHand, Game, Refused
from showhand.adapters.chat import notes
from showhand.adapters.chat.inbound.commands import moves, orders
from showhand.adapters.chat.inbound.context import Chatter, Context, Declined, Heard, Reply
from showhand.adapters.chat.inbound.word import Handler, Word
from showhand.adapters.chat.messages import Incoming
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.text.wording import explain

_LIKE_A_CODE = re.compile(r"\d(?:\W{0,3}\d){5}")  # so that most messages need no look-up


def carry_out(
    services: Services, heard: Heard, looked: Context | None, game: Game
) -> Context | None:
    """All that a message changes. `looked` is given for a word that `look` has already answered."""
    if game.receipt(services.frontend, heard.request):  # where 0.1.0 stored a message's receipt
        return None
    ctx = _context(services, heard, game)
    _keep_up_with_the_speaker(ctx)
    if looked is None:
        _answer(ctx)
    if may_hold_a_code(heard.message):  # whatever the answer was, the group has now read it
        game.spend_codes(ctx.club, heard.message.text)
    if heard.skew:
        notes.skew(ctx.club).put(game, heard.skew)
    return looked or ctx


def look(services: Services, heard: Heard, game: Game) -> Context:
    """Answer a word that only reads."""
    ctx = _context(services, heard, game)
    _answer(ctx)
    return ctx


def may_hold_a_code(message: Incoming) -> bool:
    return not message.tapped and _LIKE_A_CODE.search(message.text) is not None


def _context(services: Services, heard: Heard, game: Game) -> Context:
    read = services.groups.read if heard.said.word else services.groups.recall
    group, message = read(game, heard.club), heard.message
    if message.group is None and not heard.said.move:  # as if said where tables were last opened
        place = notes.description(heard.club).get(game).place
        heard = replace(heard, message=replace(message, topic=place))
    return Context(services, game, group, heard, game.find_player(heard.club, heard.message.user))


def _keep_up_with_the_speaker(ctx: Context) -> None:
    """Any word of ours gives their present name and a cut, and shows that they are there."""
    player = ctx.player
    if ctx.heard.reachable is not None:
        notes.greeted(ctx.services.frontend, ctx.message.user).put(
            ctx.game, ctx.heard.reachable or None
        )
    if ctx.heard.shown.seals:
        with suppress(Refused, DamagedHand):
            orders.cut_ahead(ctx)
    if player and ctx.message.group and (player.gone or player.name != ctx.name):
        ctx.enrol()
        ctx.refresh = True
    if player and player.tournament and not ctx.group.club.closed:
        ctx.game.come_back(player.id)


def _answer(ctx: Context) -> None:
    try:
        _handler(ctx)(ctx)
    except Chatter:
        ctx.ours = False
    except Declined as error:
        ctx.replies.append(Reply(str(error)))
    except Refused as error:
        why = explain(ctx.say, error.refusal)
        short = error.code == "too_few_chips" and _a_top_up_would_do(ctx, error)
        ctx.replies.append(Reply(ctx.say("chat.short", why=why) if short else why))
    except DamagedHand as error:
        ctx.tell("chat.damaged", hand=error.hand)


def _a_top_up_would_do(ctx: Context, error: Refused) -> bool:
    facts = error.refusal.facts
    relief = ctx.game.gifts(ctx.player.id).relief if ctx.player else 0
    return bool(facts["chips"] + relief >= facts["needed"])


def _handler(ctx: Context) -> Handler:
    word = ctx.said.word
    if ctx.group.club.closed and not (word and word.while_off):
        raise Chatter
    if word is None or (ctx.said.move and _is_in_a_hand(ctx)):
        return moves.move
    if word.alone and not ctx.said.argument:
        return word.alone
    if word.admins and not ctx.heard.admin:
        raise _not_an_admin(ctx, word)
    return word.run


def _not_an_admin(ctx: Context, word: Word) -> Exception:
    if word.understand:
        word.understand(ctx)
    return Chatter() if ctx.group.club.closed else Declined(ctx.say("chat.admins_only"))


def _is_in_a_hand(ctx: Context) -> bool:
    view = ctx.own_table()
    return view is not None and view.status == "playing" and view.seat is not None
