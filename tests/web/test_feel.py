"""What makes the table a game: named hands, quick raises, a growing pot, and the showdown."""

from playwright.sync_api import expect

from showhand import rank
from showhand.adapters.text.languages import Say
from tests.http.serving import next_move, until
from tests.web.playing import button, cards_of, catch_up, heads_up, stop_the_clock

TONES = """() => {
  window.tones = 0;
  OscillatorNode.prototype.start = () => tones++;
  OscillatorNode.prototype.stop = () => {};
}"""


def all_in(hand, *people):
    """Play on until somebody goes all in after card 4. Returns whoever may call that."""
    while not (shover := [one for one in people if "allin" in one.view(hand)["options"]]):
        next_move(hand, *people)
    [caller] = shover[0].move(hand, "allin")["to_act"]
    return next(one for one in people if one.id == caller)


def test_a_hand_is_named_as_it_grows_and_its_showdown_comes_a_card_at_a_time(server, visit):
    page, me, other, table = heads_up(server, visit, reduced_motion="no-preference")
    hand, pot = table["hand"], page.locator(".pot")
    expect(page.locator(".at-once")).to_have_text(["raise 3", "raise 5"])
    small = pot.bounding_box()["width"], pot.locator("i").count()
    button(page, "Raise 5").click()
    assert until(lambda: me.view(hand)["bet"]) == 5

    caller = all_in(hand, me, other)
    stop_the_clock(page)
    catch_up(page, me.view(hand))
    made = Say()(f"category.{rank(cards_of(page, me.id))['category']}")
    expect(page.locator(".made")).to_have_text(made)
    page.evaluate(TONES)
    page.locator("h1").click()
    caller.move(hand, "call" if "call" in caller.view(hand)["options"] else "allin")
    end = me.view(hand)
    catch_up(page, end)
    assert pot.bounding_box()["width"] > small[0] and pot.locator("i").count() > 4 * small[1]

    # Nothing waits for it: the way on is there before the first card has turned.
    expect(button(page, "Next hand")).to_be_visible()
    seen = []
    while page.locator(".headline").inner_text() == "Showdown":
        assert page.locator(".net, .winner").count() == 0
        seen.append(page.locator(".seat [data-card]").count())
        page.clock.run_for(750)
    assert seen == [7, 8, 9, 10]
    expect(page.locator(".winner")).to_be_visible()
    assert page.evaluate("tones") > len(seen)


def test_with_reduced_motion_the_result_is_there_at_once(server, visit):
    page, me, other, table = heads_up(server, visit)
    caller = all_in(table["hand"], me, other)
    stop_the_clock(page)
    catch_up(page, me.view(table["hand"]))
    options = caller.view(table["hand"])["options"]
    catch_up(page, caller.move(table["hand"], "call" if "call" in options else "allin"))
    assert page.locator(".winner").count() == 1


def test_an_old_browser_is_told_so_and_one_without_dvh_gets_the_whole_table(server, visit):
    page, *_ = heads_up(server, visit)

    def without_dvh(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("dvh", "unknown"))

    page.route("**/*.css", without_dvh)
    page.reload()
    assert page.locator(".table").bounding_box()["height"] == page.viewport_size["height"]
    page.add_init_script("CSS.supports = () => false")
    page.reload()
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.get_by_text("Loading")).to_have_count(0)
