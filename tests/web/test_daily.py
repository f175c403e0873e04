"""The day's deal and honours on a phone, over a week of a moved clock."""

from types import SimpleNamespace

import pytest
from anyio.from_thread import start_blocking_portal
from playwright.sync_api import expect

from showhand import Engine
from showhand.adapters.http.website import Website
from showhand.adapters.serving.config import server_config
from showhand.adapters.text.languages import Say
from tests.http.groups import Bot
from tests.store.commands.test_daily import play
from tests.support.clock import Clock
from tests.support.databases import ready
from tests.web.playing import button, stored


@pytest.fixture
def site(tmp_path):
    clock = Clock()
    engine = Engine(ready(tmp_path / "games.db"), frontend="web", clock=clock)
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(engine):
        website = Website(engine, server_config(), rate_limits=False)
        url, bot = portal.call(website.listen, 0), Bot(portal, engine)
        try:
            yield SimpleNamespace(url=url, bot=bot, clock=clock)
        finally:
            portal.call(website.close)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_newcomer_plays_the_deal_and_a_week_of_it_earns_honours(site, visit):
    bot, page = site.bot, visit(site.url, tolerate=("404",))  # it asks who may see a practice hand
    page.get_by_role("link", name="Today's deal").click()
    page.get_by_label("Your name").fill("Ann")
    button(page, "Play hand 1").click()
    for number in range(1, 6):
        expect(page.locator(".titles")).to_contain_text(f"Hand {number} of 5")
        onward = button(page, "Next hand" if number < 5 else "Results")
        expect(onward.or_(button(page, "Fold"))).to_be_visible()
        if not onward.count():
            button(page, "Fold").click()
        onward.click()
    expect(page.locator(".lead")).to_contain_text("Your place so far: 1 of 1.")
    ann = bot.find_token(token := stored(page, "token"))
    deal = bot.daily(ann.club, ann.player)
    shown = page.locator(".hand-by-hand tbody tr").evaluate_all(
        "rows => rows.map(row => [1, 2].map(at => +row.cells[at].textContent.replace('−', '-')))"
    )
    assert shown == [[*pair] for pair in zip(deal.nets, bot.experts_daily(ann.player), strict=True)]
    assert page.get_by_label("Share").input_value().startswith("Show Hand 2027-01-15 ")
    page.get_by_role("link", name="Review 2").click()
    expect(page.locator("h1")).to_have_text("Replay of hand 2")

    bo = bot.player(ann.club, "bo", "Bartholomew the Third of York").id
    for day in range(7):
        site.clock.now = bot.daily(ann.club).ends
        bot.portal.call(play, bot, ann.player, "fold")
        if day >= 5:
            bot.portal.call(play, bot, bo, "caller")
    for language in ("zh-Hans", "zh-Hant", "en"):
        say, page = Say(language), visit(f"{site.url}/club/web/daily", token=token, locale=language)
        expect(page.locator(".hand-by-hand thead th")).to_have_count(4)
        expect(page.locator(".replays a")).to_have_count(10)
        best = bot.honours(ann.player)[0].kind
        expect(page.locator(".own .badge").first).to_have_attribute("title", say(f"honour.{best}"))
        assert fits(page)
    page.locator("li:not(.own) .replays a").first.click()
    expect(page.locator("h1")).to_have_text("Replay of hand 1")
    page.go_back()
    page.locator(".own .whole-row").first.click()
    expect(page.locator(".honours")).to_contain_text("Seven days running")
    assert fits(page)
