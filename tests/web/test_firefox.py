import shutil

from tests.http.serving import Client, steady_move, until
from tests.support.needs import need
from tests.web.firefox import firefox_tab


def stay_in(tab, me, view):
    shown = "document.querySelector('.table').dataset.version"
    until(lambda: int(tab.evaluate(shown)) >= view["version"])
    tab.click(f"button.{steady_move(view['options'])['move']}")
    until(lambda: me.view(view["id"])["version"] > view["version"], "the move")


def test_a_visitor_plays_a_hand_and_checks_its_deal_in_firefox(server, tmp_path):
    with firefox_tab(need(shutil.which("firefox-esr"), "Firefox ESR"), tmp_path) as tab:
        tab.goto(server.url)
        tab.click(".start input[type=text]")
        tab.type("Fox")
        tab.click(".start .primary")
        tab.click(".dock .primary")
        me = Client(server, token=tab.evaluate("localStorage['showhand.token']"))
        hand = tab.evaluate("history.state.hand")

        while (view := me.view(hand))["status"] != "finished":
            if view["status"] == "playing" and view["options"] and len(view["to_act"]) == 1:
                stay_in(tab, me, view)
        until(lambda: "won the pot" in (tab.text(".over .headline") or ""), "the showdown's end")
        tab.goto(f"{server.url}/replay/{hand}")
        assert until(lambda: tab.text(".verdict strong")) == "The deal was fair."
        assert tab.errors == []
