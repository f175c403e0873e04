"""The admin token reaches every club, and the log."""

from tests.http.groups import Group, bot_beside
from tests.http.serving import refusal


def test_the_log_is_read_in_pages_and_holds_no_hidden_card(server, admin):
    with bot_beside(server) as bot:
        group = Group(server, bot)
        hands = [group.play_a_hand(group.member(name)) for name in ("Ann", "Bo", "Cy")]
    first = admin.get("/v1/admin/log", club=group.club, limit=2)
    rest = admin.get("/v1/admin/log", club=group.club, cursor=first["next"])
    entries = first["items"] + rest["items"]
    assert [(one["kind"], one["id"]) for one in entries] == [("hand", hand) for hand in hands]
    assert rest["next"] is None
    assert rest == admin.get("/v1/admin/log", club=group.club, after=entries[1]["cursor"])
    assert {seat["hole"] for one in entries for seat in one["view"]["seats"]} == {None}


def test_a_groups_admin_cannot_look_into_another_group(server, admin):
    with bot_beside(server) as bot:
        own, other = Group(server, bot, "Own"), Group(server, bot, "Another 100%")
        ann = own.signed_in("Ann", admin=True)
    assert ann.get("/v1/admin/acts", club=own.club)["items"] == []
    for route in ("acts", "suspects"):
        asked = ann.send("GET", f"/v1/admin/{route}", params={"club": other.club})
        assert refusal(asked) == (404, "not_found")
    assert [one["id"] for one in admin.get("/v1/admin/clubs", name="100%")["items"]] == [other.club]
    players = f"/v1/admin/clubs/{own.club}/players"
    assert [one["name"] for one in admin.get(players)["items"]] == ["Ann", "Opener"]
    assert [one["name"] for one in admin.get(players, name="PEN")["items"]] == ["Opener"]
    assert admin.get(players, name="%")["items"] == []
