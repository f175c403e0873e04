"""A chat group's members on the web."""

import pytest

from showhand import Move, Refused
from tests.http.groups import Group
from tests.http.serving import Client, deal, refusal, until


def ask_for_code(group):
    login = group.server.stranger.post(f"/v1/tables/{group.table}/logins")
    return login, Client(group.server, token=login["token"])


def test_a_token_opens_nothing_until_a_member_sends_its_code_in_that_group(server, bot, group):
    login, browser = ask_for_code(group)
    assert login["message"] == f"showhand login {login['code']}"
    assert not bot.confirm_login(Group(server, bot).opener.id, login["code"])
    assert refusal(browser.send("GET", "/v1/me")) == (401, "bad_token")

    assert bot.confirm_login(group.opener.id, login["code"])
    me = browser.get("/v1/me")
    assert (me["id"], me["club"], me["hand"]) == (group.opener.id, group.club, group.hand)
    assert browser.get("/v1/site")["group"]["title"] == "Friday club"

    bot.remove_member(group.opener.id)
    until(lambda: browser.send("GET", "/v1/me").status_code == 401)


def test_only_a_group_has_codes(ann):
    table, club = ann.post("/v1/tables")["id"], ann.get("/v1/me")["club"]
    for path in (f"tables/{table}", f"clubs/{club}"):
        assert refusal(ann.send("POST", f"/v1/{path}/logins")) == (409, "not_offered")


def test_every_route_acts_in_the_club_of_its_token(server, bot, group, ann):
    bot.configure(group.club, {"check_in": 7, "rooms": {"ours": {}}})
    member = group.signed_in("Mei")
    assert [view["id"] for view in member.get("/v1/tables")["items"]] == [group.hand]
    assert group.hand not in ann.send("GET", "/v1/tables?limit=100").text
    assert member.get("/v1/rooms")["items"][-1]["name"] == "ours"
    assert member.get("/v1/rooms/ours/lesson") and member.get("/v1/site")["check_in"] == 7
    assert member.post("/v1/me/check-in") == {"chips": 7}
    assert member.get("/v1/leaderboard")["items"] == member.get("/v1/tournaments")["items"] == []


def test_a_token_gets_nothing_in_another_club_but_public_views(server, bot, group, ann, bo):
    member, table = group.signed_in("Mei"), deal(ann, bo)
    assert member.view(table["hand"]) == server.stranger.view(table["hand"])
    outsiders = [ann, Group(server, bot).signed_in("Neighbour"), server.sign_up()]
    for outsider in outsiders[1:]:
        assert refusal(outsider.send("POST", f"/v1/tables/{group.table}/players"))[0] == 404
    for outsider in [*outsiders, server.stranger]:
        assert refusal(outsider.send("GET", f"/v1/players/{member.id}/stats"))[0] == 404
    assert refusal(member.send("POST", f"/v1/tables/{table['id']}/players"))[0] == 404


@pytest.mark.parametrize(
    ("method", "path"),
    [("POST", "rooms/classic/players"), ("PUT", "me/name"), ("POST", "me/tokens")],
)
def test_a_member_has_no_pools_no_renaming_and_no_further_tokens(group, method, path):
    answer = group.signed_in("Mei").send(method, f"/v1/{path}", {"name": "Another"})
    assert refusal(answer) == (409, "not_offered")


def test_a_table_opened_on_the_web_is_the_groups_and_its_rules_hold(bot, group):
    bot.configure(group.club, {"tables": 2})
    mei, lin = group.signed_in("Mei"), group.signed_in("Lin")
    assert refusal(mei.send("POST", "/v1/tables")) == (409, "table_open")
    group.fill(group.opener.id, group.hand)
    opened = mei.post("/v1/tables")
    assert [view.id for view in bot.tables(group.club)] == [group.hand, opened["hand"]]
    assert refusal(lin.send("POST", "/v1/tables")) == (409, "too_many_tables")
    bot.close_club(group.club)
    assert refusal(lin.send("POST", "/v1/tables")) == (409, "club_closed")


def test_a_seat_is_played_from_the_web_once_its_member_moves_or_watches_there(bot, group):
    mei = group.signed_in("Mei")
    bot.sit(mei.id, group.table)
    assert mei.view(group.hand) and bot.get_player(mei.id).via is None
    with mei.stream(f"/v1/hands/{group.hand}/updates"):
        assert bot.get_player(mei.id).via == "web"
    bot.play_via(mei.id, None)
    mei.move(group.hand, "ready")
    assert bot.get_player(mei.id).via == "web"
    assert bot.move(group.opener.id, group.hand, Move("ready")).status == "playing"


def test_a_groups_admin_reads_its_suspects_and_acts_and_nothing_more(bot, group):
    boss, mei = group.signed_in("Boss", admin=True), group.signed_in("Mei")
    bot.grant(mei.id, 5, key="a gift", by="Boss")
    assert boss.get("/v1/admin/suspects")["items"] == []
    [act] = boss.get("/v1/admin/acts")["items"]
    assert (act["kind"], act["by"], act["subject_name"]) == ("grant", "Boss", "Mei")
    assert refusal(boss.send("GET", "/v1/admin/hands")) == (403, "not_admin")
    group.signed_in("Boss", admin=False)
    for member in (boss, mei):
        assert refusal(member.send("GET", "/v1/admin/suspects")) == (403, "not_admin")


def test_a_personal_link_gives_a_token_once(server, bot, group):
    link = bot.personal_link(group.opener.id)
    assert refusal(Client(server, token=link).send("GET", "/v1/me")) == (401, "bad_token")
    browser = Client(server, **server.stranger.post("/v1/logins", link=link))
    assert browser.get("/v1/me")["id"] == browser.id == group.opener.id
    for dead in (link, "", "nobody.x", f"{group.opener.id}.x", "\0"):
        answer = server.stranger.send("POST", "/v1/logins", {"link": dead})
        assert refusal(answer) == (409, "link_expired")


def test_a_browser_that_came_by_code_has_no_admins_rights(bot, group):
    boss = group.signed_in("Boss", admin=True)
    assert boss.get("/v1/site")["group"]["admin"]
    login, browser = ask_for_code(group)
    assert bot.confirm_login(boss.id, login["code"])
    assert not browser.get("/v1/site")["group"]["admin"]
    assert refusal(browser.send("GET", "/v1/admin/suspects")) == (403, "not_admin")
    until(lambda: boss.send("GET", "/v1/me").json().get("reason") == "replaced")


def test_a_code_is_refused_for_as_long_as_a_browser_streams_its_members_hand(bot, group):
    def code_is_taken():
        try:
            return bot.confirm_login(opener.id, ask_for_code(group)[0]["code"])
        except Refused as error:
            assert error.code == "browser_in_hand"

    opener = group.signed_in("Opener")
    with opener.stream(f"/v1/hands/{group.hand}/updates"):
        assert not code_is_taken()
    until(code_is_taken)
