"""Which of a table's players get it in their own chat with the bot."""

from msgspec.structs import replace

from showhand import Player, View
from showhand.adapters.chat.groups import Group
from showhand.adapters.chat.outbound.services import Services
from showhand.adapters.chat.outbound.snapshot import Snapshot


def played_in_private(group: Group, view: View) -> bool:
    """It is so in the pace `private`, and for one person against computers."""
    computers = sum(seat.bot is not None for seat in view.seats)
    against_computers = 0 < computers == len(view.seats) - 1 and not view.venue.tournament
    return group.pace == "private" or view.venue.place is None or against_computers


class Privacy:
    """Somebody whom we turn out not to reach plays in the group, until a message does get there."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._refused: dict[str, tuple[str, int]] = {}  # at which decision, by player
        self._begun_in_private = True  # by one person, whom nobody has joined
        self._known = False
        self._apart = False

    def refused(self, player: Player, table: Snapshot) -> None:
        self._refused[player.id] = table.decision

    def sort(self, table: Snapshot) -> Snapshot:
        """The same table, saying who plays in private."""
        view, seated = table.view, table.seated
        if not seated:  # they have all left, and it ends where it was played
            self._apart |= not self._known and played_in_private(table.group, view)
            return replace(table, apart=self._apart)
        self._begun_in_private &= len(seated) == 1 and not view.venue.tournament
        self._begun_in_private &= self._known or seated[0].key in table.voices.in_private
        self._known, self._apart = True, False
        if self._begun_in_private or played_in_private(table.group, view):
            private = frozenset(one.id for one in seated if self._reaches(one, table))
            table = replace(table, private=private)
            always = table.group.pace == "private" or view.venue.place is None
            self._apart = not table.in_group and (always or bool(private))
        return replace(table, apart=self._apart)

    def _reaches(self, player: Player, table: Snapshot) -> bool:
        if player.via or not self._services.platform.private_messages:
            return False
        refused_at = self._refused.get(player.id)
        if refused_at not in (None, table.decision) and player.key in self._services.sender.reached:
            del self._refused[player.id]
        return player.id not in self._refused
