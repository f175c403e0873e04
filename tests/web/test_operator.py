"""The operator's page on a phone, over a server with two chat groups."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from showhand import FollowerStopped
from showhand.adapters.chat import notes
from showhand.adapters.text.languages import LANGUAGES, Say
from tests.http.conftest import ADMIN_TOKEN
from tests.http.groups import Group, bot_beside
from tests.http.serving import Server
from tests.web.playing import button
from tests.web.test_access import OPTIONS

MARKUP = "<img src=x onerror=a>"
REFUSED = ["400", "401", "403", "409"]


@pytest.fixture
def site(tmp_path):
    """A server for each test, because the page counts all that is on it."""
    database = tmp_path / "games.db"
    config = "[server]\naccess_log = true"
    with (
        Server(database, config=config, SHOWHAND_ADMIN_TOKEN=ADMIN_TOKEN) as server,
        bot_beside(server) as bot,
    ):
        friday, family = Group(server, bot, "Friday club"), Group(server, bot, MARKUP)
        friday.play_a_hand(friday.member("Ann"))
        yield SimpleNamespace(server=server, bot=bot, friday=friday, family=family)


def signed_in(visit, site, path="/admin", **options):
    page = visit(site.server.url + path, tolerate=REFUSED, **options)
    page.locator("input[type=password]").fill(f" {ADMIN_TOKEN} ")
    page.keyboard.press("Enter")
    expect(page.locator("input[type=password]")).to_have_count(0)
    return page


def do(page, name, *, asks=False):
    """Press a button, agree if it asks, and wait until the screen has been drawn again."""
    page.locator("main").evaluate("node => node.classList.add('old')")
    button(page, name).click()
    if asks:
        button(page.get_by_role("dialog"), name).click()
    expect(page.locator("main:not(.old)")).to_be_visible()


def acts(site, group):
    return [act.kind for act in site.bot.acts(group.club) if act.by == "admin token"]


def test_the_token_is_asked_for_and_stays_out_of_addresses_and_the_log(site, visit):
    page, asked = visit(f"{site.server.url}/admin", tolerate=REFUSED), []
    page.on("request", lambda request: asked.append(request.url))
    for wrong in ("令牌", "not the token", site.server.sign_up().token):
        page.get_by_label("Admin token").fill(wrong)
        button(page, "Sign in").click()
        expect(page.locator("#toast")).to_have_text("That is not this server's admin token.")
    page.get_by_label("Admin token").fill(ADMIN_TOKEN)
    button(page, "Sign in").click()
    page.get_by_role("link", name="Friday club").click()
    expect(page.locator("h1")).to_have_text("Friday club")
    assert ADMIN_TOKEN not in "".join([*asked, site.server.log])
    assert ADMIN_TOKEN not in page.evaluate("JSON.stringify(localStorage)")
    page.go_back()
    button(page, "Sign out").click()
    expect(page.get_by_label("Admin token")).to_be_visible()
    assert page.evaluate("sessionStorage.length") == 0


def test_with_no_token_it_says_how_to_set_one(tmp_path, visit):
    with Server(tmp_path / "games.db") as server:
        page = visit(f"{server.url}/admin")
        expect(page.locator("code")).to_contain_text("SHOWHAND_ADMIN_TOKEN=")
        page.close()


def test_the_first_screen_shows_what_is_going_on_and_what_needs_attention(site, visit):
    bot, broken = site.bot, Group(site.server, site.bot, "Broken")
    hand = broken.deal(broken.member("Cy"))
    with closing(sqlite3.connect(site.server.database, timeout=30)) as raw, raw:
        raw.execute("DELETE FROM showhand_events WHERE hand = ? AND version = 2", [hand])
    bot.rekey_club(broken.club, "qq:77")
    bot.portal.call(notes.muted_at("qq", "77").save, bot.engine, 1.0)
    with pytest.raises(FollowerStopped):
        bot.follow("bonus", lambda game, entry: 1 / 0)

    page = signed_in(visit, site)
    expect(page.locator(".figures div", has_text="qq")).to_have_text("qqConnected")
    expect(page.locator(".days").first.locator("li")).to_have_count(14)
    expect(page.locator(".lead").first).to_contain_text("1 today")
    attention = page.locator(".attention")
    for words in ("A hand in Broken is damaged", "Broken is muted", "“bonus” has stopped"):
        expect(attention).to_contain_text(words)
    do(page, "Call off", asks=True)
    expect(attention).not_to_contain_text("damaged")
    assert bot.get_player(broken.opener.id).in_play == 0

    page.get_by_role("searchbox").fill("IMG src")
    button(page, "Find").click()
    expect(page.locator(".board .name")).to_have_text([MARKUP])


def test_a_member_is_found_helped_and_banned(site, visit):
    bot, group = site.bot, site.family
    bo = bot.player(group.club, "10001", "阿宝 <b>Bo</b>")
    page = signed_in(visit, site, f"/admin/club/{group.club}")
    button(page, "Players").click()
    page.get_by_role("searchbox").fill("阿宝")
    button(page, "Find").click()
    expect(page.locator(".board .name")).to_have_text([bo.name])
    page.get_by_role("link", name="阿宝").click()
    page.get_by_label("Chips to give").fill("-5000")
    button(page, "Change chips").click()
    expect(page.locator("#toast")).to_contain_text("5000 chips cannot be taken")
    page.get_by_label("Chips to give").fill("250")
    do(page, "Change chips")
    expect(page.locator("main")).to_contain_text("1250 chips · 10001")
    button(page, "Ban").click()
    button(page, "Not now").click()
    assert not bot.get_player(bo.id).banned
    do(page, "Ban", asks=True)
    assert bot.get_player(bo.id).banned
    do(page, "Lift the ban")
    assert acts(site, group)[:3] == ["unban", "ban", "grant"]


def test_settings_change_with_no_restart_and_a_bad_one_is_explained(site, visit):
    bot, group = site.bot, Group(site.server, site.bot, "Changing")
    page = signed_in(visit, site, f"/admin/club/{group.club}")
    before = bot.get_club(group.club).settings
    button(page, "Settings").click()
    page.get_by_label("check-in").fill("50")
    page.get_by_label("hours 1").select_option("19")
    page.get_by_label("time zone").select_option(label="Europe/London")
    page.get_by_label("pace").select_option(label="private")
    quick = page.locator("details", has_text="Rules of quick")
    quick.locator("summary").click()
    quick.get_by_label("swap cards 4").check()
    quick.get_by_label("ante").fill("500")
    button(page, "Save").click()
    expect(page.locator("#toast")).to_contain_text("must be above ante")
    quick.get_by_label("ante").fill("5")
    do(page, "Save")
    changes = {"check_in": 50, "hours": [19, 24], "time_zone": "Europe/London"}
    changes["rooms"] = {"quick": {"ante": 5, "swap_cards": [4]}}
    assert bot.get_club(group.club).settings == before.changed(changes)
    assert bot.read(notes.choices(group.club).get).pace == "private"
    do(page, "Go back to the server's", asks=True)
    assert bot.get_club(group.club).settings.check_in == 200

    button(page, "Seasons").click()
    do(page, "Start a new season", asks=True)
    expect(page.locator(".rows .name")).to_have_text(["Season 2", "Season 1"])
    button(page, "Tables").click()
    do(page, "Switch the game off", asks=True)
    assert bot.get_club(group.club).closed
    do(page, "Switch the game on")
    assert acts(site, group) == ["reopen_club", "close_club", "new_season", *["configure"] * 3]


def test_a_tournament_is_held_on_the_site(site, visit):
    page = signed_in(visit, site, timezone_id="Asia/Shanghai")
    page.get_by_role("link", name="The web site").click()
    button(page, "Tournaments").click()
    page.get_by_label("Start, in Asia/Shanghai time").fill(f"{in_two_days():%F}T20:30")
    page.get_by_label("Prize for place 1").fill("500")
    page.get_by_label("Prize for place 2").fill("300")
    do(page, "Open for entries")
    ann = site.server.sign_up("Ann")
    [opened] = ann.get("/v1/tournaments")["items"]
    assert opened["prizes"] == [500, 300]
    assert opened["starts_at"] == in_two_days().replace(hour=12, minute=30).timestamp()
    ann.post(f"/v1/tournaments/{opened['id']}/players")
    page.get_by_label("How many").fill("3")
    do(page, "Add computers")
    do(page, "Start now", asks=True)
    expect(page.locator(".rows")).to_contain_text("Under way · 4 entered")
    do(page, "Cancel it", asks=True)
    assert site.bot.tournament(opened["id"]).status == "cancelled"


def in_two_days():
    return datetime.fromtimestamp((datetime.now(UTC).timestamp() // 86400 + 2) * 86400, UTC)


def test_a_person_is_forgotten_in_both_groups_after_a_warning(site, visit):
    bot = site.bot
    here, there = (bot.player(it.club, "20002", "Zelda") for it in (site.friday, site.family))
    hand = site.family.play_a_hand(there)
    bot.ban(there.id)
    page = signed_in(visit, site, f"/admin/player/{here.id}")
    button(page, "Forget").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"{MARKUP}, Friday club")
    expect(page.get_by_role("dialog")).to_contain_text("lifts the ban")
    button(page.get_by_role("dialog"), "Forget").click()
    expect(page.locator("h1")).to_have_text("?")
    assert sorted(seat.name for seat in bot.view(hand).seats) == ["?", "Opener"]
    assert bot.find_player(site.family.club, "20002") is None
    assert acts(site, site.friday)[0] == "forget"


def screens(site, visit, language):
    say, page = Say(language), signed_in(visit, site, locale=language)
    page.get_by_role("link", name="Friday club").wait_for()
    yield "server", page
    page.get_by_role("link", name="Friday club").click()
    for tab in ("tables", "settings", "tournaments", "seasons", "oversight", "players"):
        button(page, say(f"web.operator.{tab}")).click()
        page.wait_for_load_state("networkidle")
        if tab == "settings":
            page.locator("summary").first.click()
        yield tab, page
    page.get_by_role("link", name="Ann").click()
    button(page, say("web.operator.forget")).wait_for()
    yield "player", page


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_a_phone_and_passes_axe(site, visit, language):
    for name, page in screens(site, visit, language):
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        faults = Axe().run(page, options=OPTIONS).response["violations"] if language == "en" else []
        assert [it["id"] for it in faults if it["impact"] in ("serious", "critical")] == [], name
