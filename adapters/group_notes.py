"""What a chat frontend tells the web table about a group, through the club's notes."""

from typing import Protocol

from msgspec import Struct, json

from showhand import Player

_GROUP = "web"
# The platform is not asked again meanwhile, so a former admin keeps the right this long at most.
_ADMIN_SECONDS = 12 * 3600


class Notes(Protocol):
    def now(self) -> float: ...
    async def note(self, scope: str, key: str) -> str | None: ...
    async def set_note(self, scope: str, key: str, value: str | None) -> None: ...


class GroupNote(Struct, frozen=True):
    """`login` and `logout` are the words exactly as they must be typed in the group.

    A table that a member opens on the web appears at `place`, and by default plays as `room`.
    """

    title: str = ""
    login: str = "login"
    logout: str = "logout"
    place: str = ""
    room: str = "classic"


async def describe_group(game: Notes, club: str, note: GroupNote) -> None:
    if note != await group_note(game, club):
        await game.set_note(club, _GROUP, json.encode(note).decode())


async def group_note(game: Notes, club: str) -> GroupNote:
    return json.decode(await game.note(club, _GROUP) or "{}", type=GroupNote)


async def vouch_for_admin(game: Notes, player: Player, is_admin: bool) -> None:
    """Record whether the platform says, just now, that this member is an admin of the group."""
    until = str(int(game.now()) + _ADMIN_SECONDS) if is_admin else None
    if is_admin or await is_group_admin(game, player):
        await game.set_note(player.club, f"admin:{player.id}", until)


async def is_group_admin(game: Notes, player: Player) -> bool:
    return game.now() < int(await game.note(player.club, f"admin:{player.id}") or 0)
