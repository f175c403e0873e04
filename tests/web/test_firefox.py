"""The main path in Debian's Firefox, which Playwright drives by WebDriver BiDi."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.http.serving import until
from tests.support.needs import need
from tests.web.browsers import PATIENCE_MS, PHONE
from tests.web.playing import button, finished, person_at, play_until

# So that Firefox asks nobody but the server under test.
OFFLINE = {"network.proxy.type": 0, "network.dns.disabled": True}


@pytest.fixture
def firefox():
    path = need(shutil.which("firefox-esr"), "Firefox ESR")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        options = {"channel": "moz-firefox", "firefox_user_prefs": OFFLINE}
        browser = playwright.firefox.launch(executable_path=path, **options)
        yield browser.new_page(viewport=PHONE)
        browser.close()


def test_a_visitor_plays_a_hand_and_checks_its_deal(server, firefox):
    page, errors = firefox, []
    page.on("pageerror", errors.append)
    page.goto(server.url)
    page.get_by_label("Your name").fill("Fox")
    button(page, "Play the computer").click()
    expect(page.locator(".seat")).to_have_count(2)
    me = person_at(server, page)
    hand = me.get("/v1/me")["hand"]
    button(page, "Cut and play").click()
    until(lambda: me.view(hand)["card"])
    play_until(finished, hand, (page, me))
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".verdict")).to_contain_text("The deal was fair.")
    assert errors == []
