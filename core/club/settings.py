"""A club's rooms and chips: the engine's defaults, and what each club has changed."""

from collections.abc import Mapping
from datetime import tzinfo
from typing import Annotated, Any

import msgspec
from msgspec import Meta, field

from showhand.core.checks import check_name, convert
from showhand.core.club import calendar
from showhand.core.errors import InvalidInput, NotFound, at, named, quoted
from showhand.core.rules import ROOMS, Rules
from showhand.core.values import Value

MAX_ROOMS = 50

Chips = Annotated[int, Meta(ge=0, le=10**12)]
Hour = Annotated[int, Meta(ge=0, le=24)]


class Settings(Value, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A club's rooms, chips and calendar."""

    rooms: dict[str, Rules] = field(default_factory=lambda: dict(ROOMS))
    default_room: str = "classic"  # for a group's table, or a tournament, that names none
    starting_chips: Chips = 1000  # for a new player
    check_in: Chips = 200  # given once a day; 0 switches it off
    relief: Chips = 500  # what a player who cannot sit is topped up to, or the cheapest seat
    relief_times: Annotated[int, Meta(ge=0, le=100)] = 3  # how often in a day
    # Hours ahead of UTC; setting it clears time_zone.
    utc_offset: Annotated[float, Meta(ge=-12, le=14)] = 8.0
    time_zone: str | None = None  # an IANA name, with its summer time, in the offset's place
    hours: tuple[Hour, Hour] | None = None  # of play, from and until; [20, 2] passes midnight
    tables: Annotated[int, Meta(ge=1, le=40)] = 5  # that a group may have open at once
    monthly_seasons: bool = False  # a new season starts by itself each month

    @property
    def zone(self) -> str:
        """Where the club's day begins, such as `Europe/London` or `UTC+8`."""
        return self.time_zone or calendar.fixed_zone(self.utc_offset)

    @property
    def tzinfo(self) -> tzinfo:
        return calendar.clocks(self.zone)

    def room(self, name: str) -> Rules:
        if name not in self.rooms:
            raise NotFound("room", name)
        return self.rooms[name]

    def changed(self, changes: Mapping[str, Any]) -> "Settings":
        """These settings with some replaced, as in `{"rooms": {"quick": {"ante": 5}}}`.

        A new room starts from the classic rules. Settings that cannot be played are refused.
        """
        merged = overlay(msgspec.to_builtins(self), changes)
        rooms = convert(merged.pop("rooms"), dict[str, Any])
        if len(rooms) > MAX_ROOMS:
            raise InvalidInput(
                "a club has at most {most} rooms", key="too_many_rooms", most=MAX_ROOMS
            )
        for name, rules in rooms.items():
            try:
                rooms[check_name(name)] = Rules().changed(convert(rules, dict[str, Any]))
            except InvalidInput as error:
                raise InvalidInput(at(named("room", quoted(name, 40)), error)) from None
        settings = msgspec.structs.replace(convert(merged, Settings), rooms=rooms)
        if "default_room" in changes and settings.default_room not in rooms:
            raise InvalidInput(at("default_room", NotFound("room", settings.default_room)))
        if settings.hours and settings.hours in ((settings.hours[0],) * 2, (24, 0)):
            raise InvalidInput("hours must begin and end at different times", key="empty_hours")
        return msgspec.structs.replace(settings, time_zone=_known_zone(settings.time_zone))

    def shortened(self, changes: Mapping[str, Any]) -> dict[str, Any]:
        """A club's stored changes, with a lower cap in each room whose hands could be too long.

        An earlier release took such rules, and a change of the defaults can bring them about.
        It can also take away the room that the club chose as its default, which is then dropped.
        """
        caps = {}
        for name, changed in convert(changes.get("rooms", {}), dict[str, dict[str, Any]]).items():
            rules = self.rooms.get(name, Rules()).changed_to_any_length(changed)
            if (cap := rules.shortened().cap) != rules.cap:
                caps[name] = {"cap": cap}
        if changes.get("default_room") not in (None, *self.rooms, *changes.get("rooms", ())):
            changes = {name: one for name, one in changes.items() if name != "default_room"}
        return _merge(changes, {"rooms": caps} if caps else {})


def overlay(settings: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Settings with `changes` laid over them. A new offset puts an end to a named zone."""
    return _merge({**settings, "time_zone": None} if "utc_offset" in changes else settings, changes)


def _known_zone(name: str | None) -> str | None:
    if name is not None and name.lower() not in calendar.named_zones():
        raise InvalidInput(
            "time_zone: {name} is no IANA name, such as Europe/London; for hours, set utc_offset",
            key="unknown_time_zone",
            name=quoted(name, 40),
        )
    return name and calendar.named_zones()[name.lower()]


def _merge(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """`base` with `changes` laid over it, table by table."""
    merged = dict(base)
    for key, value in changes.items():
        nested = isinstance(value, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = _merge(base[key], value) if nested else value
    return merged
