"""Boards, records, seasons and tournaments on the page."""

import re

from playwright.sync_api import expect

from tests.http.serving import steady_move, until
from tests.web.playing import button, person_at


def beat(winner, loser):
    """The loser gives up an ante, and both leave."""
    table = winner.post("/v1/tables")
    loser.post(f"/v1/tables/{table['id']}/players")
    for player in (winner, loser):
        player.move(table["hand"], "ready")
    if winner.view(table["hand"])["options"]:
        winner.move(table["hand"], "check")
    loser.move(table["hand"], "fold")
    for player in (winner, loser):
        player.post("/v1/me/leave")


def test_more_of_a_board_that_has_moved_neither_repeats_nor_drops_anybody(server, visit, group):
    members = [group.signed_in(f"Member {n}") for n in range(24)]
    group.bot.void(group.hand)
    for winner, loser in zip(members[::2], members[1::2], strict=True):
        beat(winner, loser)
    page = visit(f"{server.url}/#key={members[0].token}")
    button(page, "Leaders").click()
    names = page.locator(".board .name")
    expect(names).to_have_count(20)
    expect(page.locator(".board .rank")).to_have_text(["1"] * 12 + ["13"] * 8)
    last = next(m for n, m in enumerate(members) if f"Member {n}" not in names.all_inner_texts())
    for _ in range(3):
        beat(last, members[2])
    button(page, "More").click()
    expect(names).to_have_count(24)
    assert len(set(names.all_inner_texts())) == 24

    names.last.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    names.last.click()
    expect(page.locator(".lead")).to_be_visible()
    page.go_back()
    expect(names).to_have_count(24)
    expect(names.last).to_be_in_viewport()
    assert page.evaluate("scrollY") == place > 0


def test_a_board_has_ones_own_place_and_leads_to_a_record_and_to_past_seasons(
    server, visit, bot, group
):
    mei, lin = group.signed_in("Mei"), group.signed_in("Lin")
    bot.void(group.hand)
    beat(mei, lin)
    bot.new_season(group.club)
    page = visit(f"{server.url}/#key={lin.token}")
    button(page, "Leaders").click()
    expect(page.locator(".own-place")).to_have_text("You are not on this board yet.")
    page.get_by_label("Period").select_option(label="Season 1: final table")
    expect(page.locator(".board .name")).to_have_text(["Mei", "Lin"])
    page.get_by_label("Period").select_option(label="Today")
    expect(page.locator(".own-place")).to_have_text("Your place: 2 · −2")

    page.get_by_role("link", name="Mei").click()
    expect(page.locator(".lead")).to_have_text("+2Place 1")
    expect(page.locator(".figures")).to_contain_text("Won most fromLin (2)")
    expect(page.locator(".graph polyline")).to_be_visible()
    table = mei.post("/v1/tables")
    mei.post(f"/v1/hands/{table['hand']}/bots", bot="hard")
    mei.move(table["hand"], "ready")
    until(lambda: mei.view(table["hand"])["options"])
    mei.move(table["hand"], "fold")
    page.get_by_label("Period").select_option(label="Today")
    expect(page.locator(".lead")).to_have_text("0Place 1, with +2 in hands without computers")
    expect(page.locator(".figures")).not_to_contain_text("Won most from")
    page.goto(f"{server.url}/club/{group.club}/player/{lin.id}")
    page.get_by_label("Period").select_option(label="This season")
    expect(page.get_by_text("No finished hands.")).to_be_visible()


def test_an_entrant_is_taken_from_table_to_table_and_sees_the_standings(server, visit, admin):
    id = admin.post("/v1/admin/tournaments", room="quick", prizes=[30])["id"]
    page, rival = visit(server.url), server.sign_up("Rival")
    page.get_by_role("link", name="Taking entries").click()
    page.get_by_label("Your name").fill("Ann")
    button(page, "Enter").click()
    expect(page.get_by_text("You have entered.")).to_be_visible()
    ann = person_at(server, page)
    rival.post(f"/v1/tournaments/{id}/players")
    expect(page.locator(".standings li")).to_have_count(2)
    admin.post(f"/v1/admin/tournaments/{id}/start")

    for _ in range(2):
        hand = until(lambda: ann.get("/v1/me")["hand"])
        expect(page.locator("h1")).to_contain_text(f"Hand {ann.view(hand)['number']} ")
        while (view := ann.view(hand))["status"] != "finished":
            if options := rival.view(hand)["options"]:
                rival.move(hand, "ready" if "ready" in options else "fold")
            elif "ready" in view["options"]:
                button(page, "Ready").click()
                until(lambda hand=hand: "ready" not in ann.view(hand)["options"])
            elif view["options"]:
                ann.move(hand, **steady_move(view["options"]))
        expect(page.get_by_role("heading", name="You won the pot")).to_be_visible()

    rival.delete(f"/v1/tournaments/{id}/players")
    page.goto(f"{server.url}/tournament/{id}")
    expect(page.locator(".standings .own")).to_contain_text("prize 30")
    expect(page.locator(".choices")).to_contain_text("won a prize of 30 chips")
    expect(page.locator(".about")).to_contain_text("Ann is the champion.")
    expect(page.locator(".hands").get_by_role("link", name="Replay").first).to_be_visible()


def test_the_lobby_puts_the_next_tournament_first_and_says_when_each_starts(
    server, visit, bot, group
):
    now = bot.engine.now()
    bot.open_tournament(group.club, starts_at=now + 3600, repeat="weekly")
    for hours in (9, 7, 5):
        bot.open_tournament(group.club, starts_at=now + 3600 * hours)
    page = visit(f"{server.url}/#key={group.signed_in('Mei').token}")
    soonest_first = [re.compile(rf"Tournament {n}Taking entries · .*\d:\d\d") for n in (1, 4, 3, 2)]
    expect(page.locator(".announcements a")).to_have_text(soonest_first)
    page.locator(".announcements a").first.click()
    expect(page.locator(".about")).to_contain_text("It is held at this time every week.")


def test_a_silent_entrant_comes_back_with_a_tap(server, visit, admin):
    id = admin.post("/v1/admin/tournaments")["id"]
    ann, rival = server.sign_up("Ann"), server.sign_up("Rival")
    for player in (ann, rival):
        player.post(f"/v1/tournaments/{id}/players")
    admin.post(f"/v1/admin/tournaments/{id}/start")
    until(lambda: ann.get("/v1/me")["hand"])

    def is_silent():
        standings = ann.get(f"/v1/tournaments/{id}")["standings"]
        return next(one["silent"] for one in standings if one["player"] == ann.id)

    ann.post("/v1/me/leave")
    assert is_silent()
    page = visit(f"{server.url}/tournament/{id}", token=ann.token)
    expect(button(page, "I am back")).to_be_visible()
    button(page, "I am back").click()
    expect(button(page, "I am back")).to_have_count(0)
    assert not is_silent()
    admin.post(f"/v1/admin/tournaments/{id}/cancel")
