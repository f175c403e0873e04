"""Every screen knows that the player has a seat, and says afterwards what happened meanwhile."""

import re

from playwright.sync_api import expect

from showhand import Move
from tests.http.serving import deal, play_out, until
from tests.web.playing import button, catch_up, heads_up, tournament_of

RECORD_THE_PROMPT = """() => {
  const detail = document.querySelector(".prompt .detail");
  window.prompts = [];
  const record = (changes) => changes.forEach((it) => prompts.push(it.addedNodes[0]?.textContent));
  new MutationObserver(record).observe(detail, { childList: true });
}"""


def test_the_lobby_and_the_replay_call_a_player_to_their_turn_and_to_get_ready(server, visit):
    page, second, first, table = heads_up(server, visit, first=False)
    hand, strip = table["hand"], page.locator("#summons")
    expect(strip).to_be_empty()
    button(page, "Lobby").click()
    expect(strip).to_contain_text("Your hand is in play")
    expect(page.locator(".wallet")).to_contain_text("998 chips")
    first.move(hand, "raise", amount=1)
    expect(strip).to_have_text(re.compile(r"Your turn\d+ sGo there"))
    expect(page).to_have_title("● Your turn · Show Hand")

    second.move(hand, "fold")
    expect(page.locator("#meanwhile")).to_have_text(re.compile(r"has ended, with −2 for you\.$"))
    expect(strip).to_be_empty()
    button(page, "Close").click()
    button(page, "History").click()
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".verdict")).to_be_visible()
    expect(page.locator("#meanwhile")).to_be_empty()
    first.move(first.get("/v1/me")["hand"], "ready")
    expect(page).to_have_title("● Your table is waiting · Show Hand")
    strip.get_by_role("link", name="Your table is waiting").click()

    # The seat was taken before this check-in, and shows it all the same.
    second.post("/v1/me/check-in")
    expect(page.locator(".seat.own")).to_contain_text("1198 chips")
    expect(strip).to_be_empty()


def test_a_time_out_is_told_at_the_table_and_to_a_page_that_was_closed(server, visit):
    ann, bob = server.sign_up("Ann"), server.sign_up("Bob")
    table = ann.post("/v1/tables", room="hurried")
    bob.post(f"/v1/tables/{table['id']}/players")
    page, away = (visit(f"{server.url}/table/{table['id']}", token=it.token) for it in (ann, bob))
    for one in (page, away):
        expect(button(one, "Ready")).to_be_visible()
    away.goto("about:blank")
    page.evaluate(RECORD_THE_PROMPT)
    for person in (ann, bob):
        person.move(table["hand"], "ready")
    for _ in range(2):
        [awaited] = [one for one in (ann, bob) if one.view(table["hand"])["options"]]
        awaited.move(table["hand"], "check")
    # Both let the swap pass, and then one of them the next bet.
    expect(page.locator(".over")).to_be_visible()
    assert "You ran out of time, and kept the hole card." in page.evaluate("prompts")
    away.goto(server.url)
    told = re.compile(r"has ended, with [+−]2 for you\. You ran out of time, and ")
    expect(away.locator("#meanwhile")).to_contain_text(told)


def test_a_kick_and_a_ban_are_called_by_their_names(server, visit, admin):
    ann, bob, cy = people = [server.sign_up(name) for name in ("Ann", "Bob", "Cy")]
    table = deal(*people)
    page = visit(f"{server.url}/table/{table['id']}", token=ann.token)
    catch_up(page, ann.view(table["hand"]))
    admin.post(f"/v1/admin/players/{ann.id}/kick")
    expect(page.locator(".prompt")).to_contain_text("You lost the seat by an admin's decision.")
    play_out(table["hand"], bob, cy)
    button(page, "Sit down").click()
    expect(button(page, "Ready")).to_be_visible()
    admin.post(f"/v1/admin/players/{ann.id}/ban")
    expect(page.locator(".prompt")).to_contain_text("An admin has banned you")
    expect(button(page, "Sit down")).to_have_count(0)


def test_a_tournament_says_how_it_ended_for_the_player(server, visit, admin):
    ann, bob, cy = (server.sign_up(name) for name in ("Ann", "Bob", "Cy"))
    id = tournament_of(admin, ann, bob, prizes=[30])
    page = visit(f"{server.url}/tournament/{id}", token=ann.token)
    expect(button(page, "Ready")).to_be_visible()
    admin.post(f"/v1/admin/tournaments/{id}/cancel")
    expect(page.locator(".headline")).to_contain_text("The tournament was cancelled")

    id = tournament_of(admin, ann, bob, cy, prizes=[30])
    button(page, "Ready").wait_for()
    button(page, "Standings").click()
    button(page, "Give up").click()
    expect(page.get_by_role("dialog")).to_contain_text("get no prize")
    button(page.get_by_role("dialog"), "Give up").click()
    expect(page.locator(".choices")).to_contain_text("so you get no prize.")
    expect(button(page, "I am back")).to_have_count(0)
    admin.post(f"/v1/admin/tournaments/{id}/cancel")

    id = tournament_of(admin, ann, bob)
    button(page, "Ready").wait_for()
    admin.post(f"/v1/admin/players/{ann.id}/ban")
    expect(page.locator(".prompt")).to_contain_text("An admin has banned you")
    expect(page.locator(".prompt")).not_to_contain_text("ran out of time")
    until(
        lambda: not bob.get("/v1/me")["tournament"] or bob.delete(f"/v1/tournaments/{id}/players")
    )


def test_a_member_who_only_has_the_lobby_open_is_still_prompted_in_chat(server, visit, bot, group):
    mei = group.signed_in("Mei")
    page = visit(f"{server.url}/#key={mei.token}")
    expect(page.locator(".wallet")).to_be_visible()
    bot.sit(mei.id, group.table)
    bot.move(group.opener.id, group.hand, Move("ready"))
    expect(page.locator("#summons")).to_contain_text("Your table is waiting")
    assert bot.get_player(mei.id).via is None
    page.locator("#summons a").click()
    until(lambda: bot.get_player(mei.id).via == "web")
