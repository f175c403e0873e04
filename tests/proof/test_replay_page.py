import json
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from showhand.adapters.text.languages import Say
from tests.cli.running import showhand
from tests.http.serving import deal, play_out, until
from tests.web.browsers import DESKTOP, plain

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def game(server):
    """A hand that went to a showdown, with swaps, after one of its three players folded."""
    players = [server.sign_up(name) for name in ("Ann", "阿明", MARKUP)]
    hand = deal(*players)["hand"]
    [folder] = [one for one in players if one.id in players[0].view(hand)["to_act"]]
    seen = folder.move(hand, "fold")
    end = play_out(hand, *players)
    return SimpleNamespace(
        url=plain(f"{server.url}/replay/{hand}"),
        end=end,
        folder=folder,
        folded_card=seen["seats"][seen["seat"]]["hole"],
    )


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def outcome(page):
    return page.locator(".verdict").get_attribute("data-outcome")


def keep(page, game, **kept):
    """What the live table leaves in the browser before the deal."""
    for name, value in kept.items():
        item = [f"showhand.{name}.{game.end['id']}", value]
        page.evaluate("(item) => localStorage.setItem(...item)", item)
    page.reload()


def test_it_opens_at_the_deal_and_steps_scrubs_and_jumps(visit, game):
    page = visit(game.url)
    caption = page.locator(".caption")
    expect(caption).to_contain_text("Dealt:")
    expect(page.locator(".felt .card")).to_have_count(6)
    press(page, "Next step")
    expect(caption).to_contain_text("Round 1")
    page.keyboard.press("ArrowRight")
    expect(caption).to_contain_text("folded")
    press(page, "Step back")
    expect(caption).to_contain_text("Round 1")
    press(page, "To the end")
    expect(caption).to_contain_text("won the pot of 202")
    expect(page.locator(".felt .card")).to_have_count(12)
    page.get_by_role("slider").fill("0")
    expect(page.locator(".felt .seat")).to_have_count(1)
    page.locator(".steps button", has_text="folded").click()
    expect(page.locator(".felt .folded")).to_be_in_viewport()


def test_the_list_of_steps_follows_the_table(visit, game):
    page = visit(game.url, size=DESKTOP)
    press(page, "To the end")
    expect(page.locator(".steps button", has_text="won the pot")).to_be_in_viewport()


def test_a_failure_while_it_loads_is_shown(visit, game):
    page = visit(game.url, tolerate=("500", "net::ERR_"))
    page.route("**/hands/*?version=*", lambda route: route.fulfill(status=500, json={}))
    press(page, "To the start")
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("The server has a fault.")
    page.route("**/export", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("Offline.")
    page.unroute_all()
    expect(page.locator(".verdict")).to_be_visible()


def test_it_plays_until_it_is_paused_or_the_hand_ends(visit, game):
    page = visit(f"{game.url}#{game.end['version'] - 2}")
    press(page, "Play")
    expect(page.locator(".caption")).to_contain_text("won the pot")
    press(page, "Play")
    expect(page.locator(".felt .winner")).to_have_count(0)
    press(page, "Pause")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_a_link_opens_at_the_moment_where_it_was_copied(visit, game):
    page = visit(game.url)
    press(page, "To the end")
    page.wait_for_url(f"{game.url}#{game.end['version']}")
    expect(visit(page.url, size=DESKTOP).locator(".caption")).to_contain_text("won the pot")


def test_a_folded_card_is_shown_to_its_owner_and_not_to_whoever_has_the_link(visit, game):
    url, card = f"{game.url}#{game.end['version']}", f"[data-card='{game.folded_card}']"
    expect(visit(url, token=game.folder.token).locator(card)).to_have_count(1)
    for token in (None, "a key that is no longer valid"):
        page = visit(url, token=token, tolerate=("401",))
        expect(page.locator(".felt .winner")).to_be_visible()
        expect(page.locator(card)).to_have_count(0)


def test_the_deal_is_checked_against_the_seal_and_the_cut_that_the_browser_kept(visit, game):
    page = visit(game.url)
    assert outcome(page) == "consistent"
    expect(page.locator(".unproved")).to_contain_text("seal that was shown before the cuts")
    keep(page, game, seal=game.end["seal"], cut=f"cut of {game.folder.id}")
    assert outcome(page) == "yours"
    expect(page.locator(".verdict strong")).to_have_text("The deal was fair.")
    keep(page, game, cut="a cut that the server dropped")
    assert outcome(page) == "cut_missing"
    expect(page.locator(".check")).to_contain_text("The cut that this browser sent was not used.")
    keep(page, game, seal="0" * 64)
    assert outcome(page) == "failed"
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text(
        "not the one that was noted"
    )


@pytest.mark.parametrize(
    ("answer", "forge", "words"),
    [
        ("/export", lambda record: record["openings"][0].update(salt="0" * 32), "card and salt"),
        ("", lambda view: view["seats"][0]["up"].pop(), "not of the table that is shown"),
    ],
)
def test_a_server_that_lies_is_caught(visit, game, server, answer, forge, words):
    path = f"/v1/hands/{game.end['id']}{answer}"
    forge(lie := server.stranger.get(path))
    page = visit(game.url)
    page.route(f"**{path}", lambda route: route.fulfill(json=lie))
    page.reload()
    assert outcome(page) == "failed"
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text(words)


def test_the_downloaded_record_is_the_players_own_and_verifies(visit, game):
    page = visit(game.url, token=game.folder.token)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    file = download.value.path()
    assert json.loads(file.read_bytes())["viewer"] == game.folder.id
    assert showhand("verify", file, "--seal", game.end["seal"]).status == 0


def test_it_changes_language_fits_a_phone_and_keeps_a_name_as_text(visit, game):
    page = visit(game.url, locale="zh-TW")
    expect(page.locator(".verdict")).to_have_text("從紀錄看，發牌是公平的。發牌與封印、切牌相符")
    page.get_by_role("combobox").select_option("en")
    expect(page.locator(".cuts")).to_contain_text(f"{MARKUP} cut with")
    expect(page.locator("img")).to_have_count(0)
    expect(page.locator(".verdict")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_hand_in_progress_replays_so_far_and_is_not_yet_checked(visit, server):
    hand = deal(server.sign_up("Cy"), server.sign_up("Di"))["hand"]
    page = visit(f"{server.url}/replay/{hand}")
    expect(page.locator(".felt .card.back")).to_have_count(2)
    assert outcome(page) == "waiting"


def test_a_hand_that_was_never_dealt_says_so(visit, server):
    maker = server.sign_up("Ed")
    hand = maker.post("/v1/tables", room="classic")["hand"]
    maker.post("/v1/tables", room="quick")
    assert outcome(visit(f"{server.url}/replay/{hand}")) == "undealt"


def test_a_wrong_link_says_so(visit, server):
    page = visit(f"{server.url}/replay/nonesuch", tolerate=("404",))
    expect(page.get_by_role("heading")).to_contain_text("Check the link")


def test_a_player_who_cuts_at_the_live_table_finds_that_cut_in_the_replay(visit, server):
    player, rival = server.sign_up("Flo"), server.sign_up("Gus")
    table = player.post("/v1/tables", room="quick")
    rival.post(f"/v1/tables/{table['id']}/players")
    rival.move(table["hand"], "ready")
    page = visit(plain(f"{server.url}/table/{table['id']}"), token=player.token)
    press(page, Say()("web.gather.deal"))
    until(lambda: rival.view(table["hand"])["status"] == "playing")
    play_out(table["hand"], player, rival)
    page.locator(f"a[href='/replay/{table['hand']}']").click()
    assert outcome(page) == "yours"
