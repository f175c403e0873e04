"""A bet or a swap, typed or tapped."""

from showhand import Move, View
from showhand.adapters.chat.inbound.context import Context, Reply
from showhand.adapters.text.typed_moves import resolve
from showhand.adapters.text.wording import show_card


async def move(ex: Context) -> Reply | None:
    player, view = ex.seat()
    assert ex.said.move is not None
    ex.refuse_if_older(view, view.asked_at)
    move = resolve(ex.said.move, view)
    if move is None:
        return Reply(ex.say("typed.no_showdown"))
    version = view.version if ex.said.version is None else ex.said.version
    after = await ex.engine.move(player.id, view.id, move, version=version, request=ex.request)
    return _confirm_choice(ex, move, view, after) if view.swapping else None


def _confirm_choice(ex: Context, move: Move, before: View, after: View) -> Reply | None:
    if ex.message.whisper or ex.message.group is None:
        assert before.seat is not None
        seat = before.seats[before.seat]
        hole = seat.drawn if move.kind == "swap" else seat.hole
        assert hole is not None
        return Reply(ex.say(f"chat.chose.{move.kind}", hole=show_card(ex.say, hole)), "secret")
    if after.asked == before.asked and not (after.over or ex.services.platform.edits):
        return Reply(ex.say("chat.chose", names=ex.say.awaited(after)))
    return None
