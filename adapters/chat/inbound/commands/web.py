"""The web table: its link, signing a browser in, and offering it to those whom we cannot reach."""

import re
from typing import Literal

from msgspec.structs import replace

from showhand import Refused, View
from showhand.adapters.chat import notes
from showhand.adapters.chat.inbound.context import Context, Declined, GreetFirst, Reply
from showhand.adapters.chat.inbound.private import SEATED
from showhand.adapters.chat.inbound.word import word
from showhand.adapters.chat.messages import Button
from showhand.adapters.text.wording import explain

FRONTEND = "web"


@word("web", argument="words", vouches=True, private=SEATED)
def link(ctx: Context) -> None:
    say, message = ctx.say, ctx.message
    view = ctx.find_table(ctx.said.argument)
    if ctx.services.public_url is None:
        raise Declined(say("chat.web.no_address"))
    if view and view.over:  # with no table open, the link is to the group's lobby
        view = None
    button = view is not None and ctx.services.platform.sign_in == "button"
    reachable = _can_be_reached(ctx, "link")
    if reachable:
        # Beside a sign-in button, a link that does not arrive is no loss.
        _send_own_link(ctx, view, otherwise=None if button else say("chat.web.unsent"))
    elif ctx.player:
        notes.vouch_for_admin(ctx.game, ctx.player, ctx.heard.admin)
    if not (ctx.in_private or (message.tapped and _whispers_links(ctx))):
        how = "button" if button else "own_link" if reachable else "code"
        _post_link(ctx, view, say(f"chat.web.{how}"))


@word("login", argument="words", common=True, vouches=True, listed="menu")
def login(ctx: Context) -> None:
    """A code can come from anybody's screen, so it serves only those whom no link can reach."""
    code = re.sub(r"[ :\-]", "", ctx.said.argument)
    if not re.fullmatch(r"[0-9]{1,12}", code):
        how = ctx.say("chat.login.how")
        raise ctx.unless_chatter(how) if code else Declined(how)
    reachable = _can_be_reached(ctx, "code")
    try:
        signed_in = ctx.game.confirm_login(ctx.enrol().id, code, reachable=reachable)
    except Refused as error:
        if error.code != "use_your_link":
            raise
        if ctx.services.public_url is None:
            raise Declined(ctx.say("chat.web.no_address")) from None
        ctx.replies.append(Reply(explain(ctx.say, error.refusal)))
        return _send_own_link(ctx, ctx.find_table(), otherwise=ctx.say("chat.web.unsent"))
    if not signed_in:
        raise Declined(ctx.say("chat.login.wrong"))
    ctx.play_via(FRONTEND)
    return ctx.tell("chat.login.done")


@word("logout", common=True, while_off=True, listed="menu")
def logout(ctx: Context) -> None:
    if ctx.player:
        ctx.game.revoke_tokens(ctx.player.id)
        ctx.play_via(None)
    ctx.tell("chat.logout.done")


def admit(ctx: Context) -> bool:
    """Whether the speaker has a way to see their cards. Nobody is dealt in without one."""
    cards_by, player = ctx.services.cards_by, ctx.player
    if player and player.banned:
        return True  # the engine refuses them, so they need no greeting
    sees_cards = cards_by == "whisper" or ctx.can_be_reached()
    player = ctx.enrol()
    if sees_cards:
        ctx.play_via(None)
        return True
    signed_in = bool(ctx.game.tokens(player.id))
    if signed_in:
        ctx.play_via(FRONTEND)
    return signed_in


def offer(ctx: Context, view: View | None) -> None:
    """Tell somebody whom `admit` turned away how they can play."""
    say, address = ctx.say, ctx.services.public_url
    private = ctx.services.cards_by == "private"
    if address is None:
        raise Declined(say("chat.unreachable" if private else "chat.web.no_address"))
    text = say("chat.web.offer" if private else "chat.web.only")
    _post_link(ctx, view, say("chat.to", name=say.escape(ctx.name), text=text))


def describe(ctx: Context, room: str | None = None) -> None:
    """Tell the page what to show of this group, and where its tables and announcements go.

    That is where a table was last opened, for which the caller gives its `room`.
    """
    note, message = notes.description(ctx.club).get(ctx.game), ctx.message
    changed = replace(
        note,
        title=message.group_name.encode(errors="ignore").decode()[:64] or note.title,
        login=ctx.say.word("login"),
        logout=ctx.say.word("logout"),
        place=message.topic if room or note == notes.Description() else note.place,
        room=room or note.room,
    )
    if changed != note:
        notes.description(ctx.club).put(ctx.game, changed)


def _can_be_reached(ctx: Context, about: Literal["link", "code"]) -> bool:
    """Whether anything can be said to the speaker alone."""
    if ctx.in_private or ctx.message.whisper or ctx.services.cards_by == "whisper":
        return True
    if ctx.services.cards_by == "private" and ctx.heard.reachable is None:
        raise GreetFirst(about)
    return bool(ctx.heard.reachable)


def _whispers_links(ctx: Context) -> bool:
    """Where there is a sign-in button, a whisper is an alert, whose links cannot be opened."""
    return ctx.message.whisper is not None and ctx.services.platform.sign_in != "button"


def _send_own_link(ctx: Context, view: View | None, otherwise: str | None) -> None:
    player, platform = ctx.enrol(), ctx.services.platform
    notes.vouch_for_admin(ctx.game, player, ctx.heard.admin)
    describe(ctx)
    address, text = (
        f"{_address(ctx, view)}#link={ctx.game.personal_link(player.id)}",
        ctx.say("chat.web.personal"),
    )
    if _whispers_links(ctx):
        ctx.confide(f"{text}\n<{address}>")  # the brackets ask for no preview
    elif platform.links:
        ctx.replies.append(Reply(f"{text}\n{address}", "private", otherwise=otherwise))
    else:
        ctx.replies.append(Reply(text, "private", link=address, qr_code=True, otherwise=otherwise))


def _post_link(ctx: Context, view: View | None, text: str) -> None:
    describe(ctx)
    button = None
    if view and ctx.services.platform.sign_in == "button":
        button = Button(ctx.say("chat.button.sign_in"), view.venue.table)
    ctx.replies.append(Reply(text, "group", link=_address(ctx, view), qr_code=True, sign_in=button))


def _address(ctx: Context, view: View | None) -> str:
    page = f"table/{view.venue.table}" if view else f"club/{ctx.club}"
    return f"{ctx.services.public_url}/{page}"
