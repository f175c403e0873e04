"""The page shows what is true now, and not what was true when it was drawn."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.http.serving import Server, deal, next_move, play_out
from tests.web.conftest import CONFIG
from tests.web.playing import button, catch_up, heads_up, set_chips, stop_the_clock
from tests.web.proxy import Proxy

OUTAGE = ("net::ERR_",)
RECORD_THE_STRIP = """() => {
  const strip = document.getElementById("offline");
  window.shown = [];
  new MutationObserver(() => shown.push(strip.textContent)).observe(strip, { childList: true });
}"""


def test_the_wallet_follows_a_hand_that_was_left_and_a_grant(server, visit, admin):
    ann, bob = server.sign_up("Ann"), server.sign_up("Bob")
    set_chips(admin, ann, 101)
    table = deal(ann, bob)
    page = visit(f"{server.url}/table/{table['id']}", token=ann.token)
    button(page, "Leave the table").click()
    button(page.get_by_role("dialog"), "Leave the table").click()
    expect(page.locator(".wallet")).to_contain_text("99 chips")
    play_out(table["hand"], bob)
    expect(page.locator(".wallet")).to_contain_text("99 chips")
    expect(button(page, r"Top up \+401")).to_be_visible()
    set_chips(admin, ann, 150)
    expect(page.locator(".wallet")).to_contain_text("150 chips")
    expect(button(page, "Top up")).to_have_count(0)


def test_one_who_walks_away_is_told_that_the_seat_went_and_so_are_the_others(server, visit):
    people = [server.sign_up(name) for name in ("Ann", "Bob", "Cy")]
    table = people[0].post("/v1/tables", room="hurried")
    for person in people[1:]:
        person.post(f"/v1/tables/{table['id']}/players")
    (ann, *others), hand = people, table["hand"]
    anns, bobs = (visit(f"{server.url}/table/{table['id']}", token=it.token) for it in people[:2])
    for page in (anns, bobs):
        expect(button(page, "Ready")).to_be_visible()
    for person in people:
        person.move(hand, "ready")
    while ann.view(hand)["status"] == "playing":
        next_move(hand, *others)

    expect(bobs.locator(".prompt")).to_contain_text("Ann ran out of time in the last hand")
    expect(anns.locator(".prompt")).to_contain_text("You ran out of time in the last hand")
    expect(button(anns, "Next hand")).to_have_count(0)
    following = ann.get(f"/v1/tables/{table['id']}")["hand"]
    for person in others:
        person.move(following, "ready")
    anns.reload()
    expect(anns.locator("h1")).to_contain_text(f"Hand {ann.view(following)['number']}")
    expect(anns.locator(".prompt")).to_contain_text("You ran out of time")
    expect(button(anns, "Wait for a seat|Sit down")).to_be_visible()


def test_a_result_says_that_the_seat_is_at_stake_and_offers_no_table_that_has_gone(
    server, visit, admin
):
    ann, *others = people = [server.sign_up(name) for name in ("Ann", "Bob", "Cy")]
    table = deal(*people)
    page = visit(f"{server.url}/table/{table['id']}", token=ann.token)
    catch_up(page, ann.view(table["hand"]))
    play_out(table["hand"], *people)
    expect(button(page, "Next hand")).to_be_visible()
    following = ann.get("/v1/me")["hand"]
    for person in others:
        person.move(following, "ready")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"Seat kept for \d+ s"))
    admin.post(f"/v1/admin/hands/{following}/void")
    expect(page.locator(".prompt")).to_contain_text("The table has closed.")
    expect(button(page, "Next hand")).to_have_count(0)


def test_a_stalled_link_is_noticed_and_replaced(server, visit):
    with Proxy(server.port) as proxy:
        page, opener, other, table = heads_up(server, visit, at=proxy.url, tolerate=OUTAGE)
        catch_up(page, opener.move(table["hand"], "check"))
        stop_the_clock(page)
        expect(page.get_by_role("heading", name="Waiting for")).to_be_visible()
        proxy.stall()
        other.move(table["hand"], "raise", amount=4)
        page.evaluate(RECORD_THE_STRIP)
        # The page's own clock allows it these seconds and no more, however slow the machine is.
        with page.expect_response("**/icon.svg"):  # it has tried its other lines, and found one
            for _ in range(14):
                if not page.evaluate("shown.length"):
                    page.clock.run_for(500)
        page.clock.run_for(2000)
        expect(button(page, "Call 4")).to_be_visible()
        assert "Offline. Reconnecting…" in page.evaluate("shown")


def test_after_a_restart_the_clock_is_fresh_and_after_a_restore_the_story_is_the_stored_one(
    visit, tmp_path
):
    with (
        Server(tmp_path / "games.db", config=CONFIG) as server,
        closing(sqlite3.connect(server.database)) as live,
        closing(sqlite3.connect(":memory:")) as backup,
    ):
        page, opener, _, table = heads_up(server, visit, tolerate=OUTAGE)
        before = opener.view(table["hand"])
        live.backup(backup)
        catch_up(page, opener.move(table["hand"], "raise", amount=3))
        server.kill()
        strip, title = page.locator("#offline"), page.locator("h1")
        expect(strip).to_have_text("Offline. Reconnecting…")
        assert strip.bounding_box()["height"] <= title.bounding_box()["y"]
        page.wait_for_timeout(3000)  # anything shorter is no outage
        backup.backup(live)
        server.start()

        expect(button(page, "Check")).to_be_visible()
        story = page.locator(".story")
        expect(story).to_contain_text("with a fresh clock")
        expect(story).not_to_contain_text("bet 3")
        assert opener.view(table["hand"])["deadline"] > before["deadline"] + 3


def test_what_happened_goes_on_while_it_is_open_and_tells_of_the_turn(server, visit):
    page, opener, other, table = heads_up(server, visit)
    catch_up(page, opener.move(table["hand"], "check"))
    button(page, "What happened").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("You checked.")
    expect(button(dialog, "Your turn")).to_have_count(0)
    other.move(table["hand"], "raise", amount=2)
    expect(dialog).to_contain_text("bet 2.")
    button(dialog, "Your turn").click()
    expect(button(page, "Call 2")).to_be_visible()


def test_the_rules_at_a_table_are_those_of_its_hand(server, visit, bot, group):
    bot.configure(group.club, {"rooms": {"classic": {"cap": 77}}})
    page = visit(f"{server.url}/table/{group.table}")
    button(page, "Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("nobody stakes more than 100")


def test_the_count_of_those_who_wait_changes(server, visit):
    page, bob = visit(server.url), server.sign_up("Bob")
    expect(button(page, "Join the public room")).to_be_visible()
    bob.post("/v1/rooms/classic/players")
    expect(page.get_by_text("1 waiting")).to_be_visible()
    bob.post("/v1/me/leave")
    expect(page.get_by_text("1 waiting")).to_have_count(0)


def test_a_void_hand_is_in_the_history(server, visit, admin):
    ann, bob = server.sign_up("Ann"), server.sign_up("Bob")
    page = visit(server.url, token=ann.token)
    button(page, "History").click()
    expect(page.get_by_text("Your finished hands will be here.")).to_be_visible()
    hand = deal(ann, bob)["hand"]
    admin.post(f"/v1/admin/hands/{hand}/void")
    expect(page.locator(".rows li")).to_contain_text("void")
