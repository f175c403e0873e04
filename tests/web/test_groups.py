"""A chat group's table and lobby in a member's browser."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from showhand import Move
from tests.http.groups import Group
from tests.http.serving import pass_chips
from tests.web.playing import button, cards_of, code_on

WAITING = ("401",)  # the page asks whether its token has been claimed yet


def test_an_outsider_with_the_link_can_only_watch(server, visit, bot, group):
    mei = group.member("Mei")
    bot.sit(mei.id, group.table)
    for member in (mei, group.opener):
        bot.move(member.id, group.hand, Move("ready"))
    page = visit(f"{server.url}/table/{group.table}", token=server.sign_up("Outsider").token)
    expect(page.locator(".seat .card")).to_have_count(4)
    assert [cards_of(page, member.id)[0] for member in (mei, group.opener)] == [None, None]
    expect(page.locator(".dock button")).to_have_text("In this group? Sign in to play")


def test_a_groups_lobby_is_closed_until_a_member_sends_its_code(server, visit, bot, group):
    page = visit(f"{server.url}/club/{group.club}", tolerate=WAITING)
    expect(page.get_by_role("heading")).to_contain_text("for a group's members")
    assert bot.confirm_login(group.opener.id, code_on(page).split()[-1])
    expect(page.locator(".wallet")).to_contain_text("Opener")


def test_a_code_signs_in_even_if_the_page_was_closed_to_send_it(server, visit, bot, group):
    link = f"{server.url}/table/{group.table}"
    page = visit(link, tolerate=WAITING)
    message = code_on(page)
    expect(page.get_by_role("dialog")).to_contain_text("on your own screen")
    page.goto("about:blank")
    assert message.startswith("showhand login ")
    assert bot.confirm_login(group.member("Mei").id, message.split()[-1])

    page.goto(link)
    expect(page.get_by_text("You are signed in as Mei.")).to_be_visible()
    button(page, "Sit down").click()
    expect(page.locator(".seat.own")).to_contain_text("Mei")
    bot.revoke_tokens(group.member("Mei").id)
    expect(page.get_by_text("You were signed out of the group here.")).to_be_visible()
    expect(button(page, "In this group")).to_be_visible()


def test_a_personal_link_is_spent_by_a_tap_and_not_by_a_preview(server, visit, bot, group):
    link = f"{server.url}/table/{group.table}#link={bot.personal_link(group.member('Mei').id)}"
    preview, page, late = (visit(link, tolerate=("409",)) for _ in range(3))
    expect(preview.get_by_role("dialog")).to_contain_text("works only once")
    button(page, "^Sign in$").click()
    expect(page.get_by_text("You are signed in as Mei.")).to_be_visible()
    assert "#" not in page.url
    button(page, "Sit down").click()
    expect(page.locator(".seat.own")).to_contain_text("Mei")
    button(late, "^Sign in$").click()
    expect(late.get_by_text("This link has been used or has expired.")).to_be_visible()
    expect(button(late, "In this group")).to_be_visible()


def test_a_page_says_why_its_code_failed_and_why_it_was_signed_out(server, visit, bot, group):
    mei, page = group.member("Mei"), visit(f"{server.url}/table/{group.table}", tolerate=WAITING)
    bot.spend_codes(group.club, code_on(page))
    expect(page.locator(".dock .warning")).to_contain_text("That code did not sign you in")
    for sign_out, why in [
        (bot.reached_alone, "the bot can now write to you alone"),
        (bot.sign_in, "you signed in on another"),
    ]:
        assert bot.confirm_login(mei.id, code_on(page).split()[-1])
        expect(button(page, "Sit down")).to_be_visible()
        sign_out(mei.id)
        expect(page.locator(".dock .warning")).to_contain_text(why)
    page.reload()
    expect(page.locator(".dock .warning")).to_contain_text(why)


def test_a_closed_table_says_why_and_leads_into_its_group(server, visit, bot, group):
    bot.void(group.hand)
    hour = datetime.now(UTC).hour
    bot.configure(group.club, {"utc_offset": 0, "hours": [(hour + 2) % 23, (hour + 2) % 23 + 1]})
    page = visit(f"{server.url}/table/{group.table}", tolerate=(*WAITING, "409"))
    expect(page.locator(".prompt")).to_contain_text("Play here is from")
    bot.close_club(group.club)
    button(page, "In this group").click()
    expect(page.get_by_role("alert")).to_have_text("An admin has switched the game off here.")
    expect(page.get_by_role("dialog")).to_have_count(0)

    bot.reopen_club(group.club)
    button(page.locator(".dock"), "Lobby").click()
    expect(page.get_by_role("heading")).to_contain_text("for a group's members")
    page.clock.install()
    code_on(page)
    page.clock.fast_forward(200_000)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"another 1:[0-4]\d\.$"))


def test_a_hands_link_shows_a_private_table_and_offers_no_seat(server, visit):
    table = server.sign_up("Ann").post("/v1/tables")
    page = visit(f"{server.url}/watch/{table['hand']}")
    expect(page.locator(".seat")).to_contain_text("Ann")
    expect(button(page, "Sit down")).to_have_count(0)
    assert table["id"] not in page.content()


def test_one_browser_holds_two_groups_and_its_own_player(server, visit, bot, group):
    other = Group(server, bot, "Sunday club")
    bot.grant(other.member("Lin").id, 5, key="five")
    page = visit(server.url, token=server.sign_up("Ann").token)
    for one, name in [(group, "Mei"), (other, "Lin")]:
        page.goto(f"{server.url}/club/{one.club}#key={one.signed_in(name).token}")
        expect(page.locator(".wallet")).to_contain_text(name)
    page.goto(server.url)
    for place, wallet in [
        ("Sunday club", "Lin1005"),
        ("Outside my groups", "Ann1000"),
        ("Friday club", "Mei1000"),
    ]:
        page.get_by_label("Where you play").select_option(label=place)
        expect(page.locator(".wallet")).to_contain_text(wallet)


def test_the_groups_lobby_has_its_tables_and_no_public_room(server, visit, bot, group):
    page = visit(f"{server.url}/#key={group.signed_in('Mei').token}")
    tables = page.locator(".play .rows li")
    expect(tables).to_have_text(["Table 1 · gatheringclassic · OpenerJoin"])
    expect(button(page, "Join the public room|Admin")).to_have_count(0)
    group.fill(group.opener.id, group.hand)
    lin = group.member("Lin").id
    group.fill(lin, bot.open_table(lin, place="", another=True).hand)
    expect(tables).to_have_count(2)
    button(page, "Open a table in the group").click()
    expect(page.locator(".bar")).to_contain_text("Table 3 · Friday club")
    button(page, "Lobby").click()
    expect(button(page, "Back to your table")).to_be_visible()


def test_an_admin_sees_the_suspects_and_the_acts(server, visit, bot, group):
    boss = group.signed_in("Boss", admin=True)
    bot.ban(group.member("Cheat").id, by="Boss")
    page = visit(f"{server.url}/#key={boss.token}")
    button(page, "Admin").click()
    expect(page.locator(".tab-page")).to_contain_text("No pair stands out.")
    expect(page.locator(".tab-page")).to_contain_text("Banned · Cheat")


def test_a_suspect_pair_is_shown_with_its_evidence_and_hands_to_replay(server, visit, bot, group):
    giver, taker = group.signed_in("<b>Giver"), group.signed_in("Taker")
    bot.grant(giver.id, 5000, key="plenty")
    bot.void(group.hand)
    pass_chips(giver, taker, hands=12)
    page = visit(f"{server.url}/#key={group.signed_in('Boss', admin=True).token}")
    button(page, "Admin").click()
    pair = page.locator(".suspect")
    expect(pair).to_be_in_viewport()
    expect(pair).to_contain_text("<b>Giver → Taker")
    expect(pair).to_contain_text("Large stakes given up without a showdown: 12.")
    pair.get_by_role("link", name="Replay 1").click()
    expect(page.locator(".seat")).to_have_count(2)
