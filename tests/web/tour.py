"""A walk through every screen of the page, in any language."""

from playwright.sync_api import expect

from showhand.adapters.text.languages import Say
from tests.http.serving import deal, next_move, play_out, until
from tests.web.playing import catch_up, set_chips

NAMES = ("Ann", "阿明", "Ivy", "ivy", "Bartholomew the Third")


def tour(server, visit, admin, group, language="en"):
    """Yields the name of each screen, and a page that shows it."""
    guide = _Guide(server, visit, language)
    yield from _lobby(guide, admin)
    yield from _table(guide, admin)
    yield from _group(guide, group)
    yield from _tournament(guide, admin)


class _Guide:
    def __init__(self, server, visit, language):
        self.server, self._visit, self.say = server, visit, Say(language)
        self.page = None

    def open(self, path, person=None):
        if self.page:
            self.page.context.close()
        options = {"locale": self.say.language, "tolerate": ("401", "404")}
        self.page = self._visit(self.server.url + path, token=person and person.token, **options)

    def press(self, key):
        self.page.get_by_role("button", name=self.say(key)).last.click()

    def sees(self, name, selector):
        expect(self.page.locator(selector).first).to_be_visible()
        expect(self.page.locator(".controls[aria-disabled]")).to_have_count(0)
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        return name, self.page


def _lobby(guide, admin):
    guide.open("/")
    yield guide.sees("front", ".lesson")
    guide.open("/nowhere")
    yield guide.sees("lost", ".interlude")
    guide.open("/docs")
    yield guide.sees("docs", "pre")
    ann = guide.server.sign_up("Ann")
    guide.open("/", ann)
    guide.press("web.home.learn")
    yield guide.sees("lesson", ".coach p")
    guide.press("web.lobby")
    guide.press("web.home.public")
    yield guide.sees("waiting", ".spinning")
    guide.press("web.cancel")
    set_chips(admin, ann, 40)
    yield guide.sees("poor", ".way-on button")
    guide.press("web.account.heading")
    yield guide.sees("account", "dialog")
    guide.press("web.account.sign_out")
    yield guide.sees("sign out", "dialog textarea")


def _table(guide, admin):
    me, *others = people = [guide.server.sign_up(name) for name in NAMES]
    table = me.post("/v1/tables")
    hand = table["hand"]
    for person in others:
        person.post(f"/v1/tables/{table['id']}/players")
    guide.open(f"/table/{table['id']}", me)
    yield guide.sees("gathering", ".dock .primary")
    guide.press("web.seal.mark")
    yield guide.sees("fair deal", "dialog form")
    guide.press("web.close")
    guide.press("web.gather.deal")
    for person in others:
        person.move(hand, "ready")
    until(lambda: me.view(hand)["card"])

    def when(wanted):
        while not wanted(view := me.view(hand)):
            assert next_move(hand, *people)
        catch_up(guide.page, view)

    when(lambda view: view["swapping"])
    yield guide.sees("swap", ".swaps")
    when(lambda view: "allin" in view["options"])
    yield guide.sees("turn", ".moves")
    guide.press("web.order.open")
    yield guide.sees("orders", ".choice")
    guide.press("web.close")
    guide.press("web.lobby")
    yield guide.sees("called", "#summons .called")
    guide.page.locator("#summons a").click()
    guide.press("web.table.log")
    yield guide.sees("story", "dialog .story")
    guide.press("web.close")
    [awaited] = me.move(hand, "raise", amount=1)["to_act"]
    next(one for one in others if one.id == awaited).move(hand, "raise", amount=1)
    when(lambda view: view["early"])
    guide.page.locator(".early").last.click()
    yield guide.sees("early", ".early[aria-pressed=true]")
    play_out(hand, *people)
    for person in others[:2]:
        person.move(person.get("/v1/me")["hand"], "ready")
    yield guide.sees("result", ".clock.at-stake")
    set_chips(admin, me, 40)
    me.post("/v1/me/leave")
    yield guide.sees("no seat", ".way-on button")

    guide.page.goto(f"{guide.server.url}/replay/{hand}")
    yield guide.sees("replay", ".felt .card")
    guide.page.locator(".decision").scroll_into_view_if_needed()
    yield guide.sees("review", ".point")
    guide.open("/", me)
    guide.press("web.list.history")
    yield guide.sees("history", ".tab-page .rows")
    guide.press("web.list.leaders")
    yield guide.sees("board", ".own-place")


def _group(guide, group):
    guide.open(f"/table/{group.table}")
    yield guide.sees("watching", ".dock button")
    guide.press("web.login.button")
    yield guide.sees("code", "dialog textarea")
    boss, mei = group.signed_in("Boss", admin=True), group.signed_in("小美")
    group.fill(group.opener.id, group.hand)
    table = deal(boss, mei, room="classic")
    for _ in range(3):
        play_out(boss.get("/v1/me")["hand"], boss, mei)
        for member in (boss, mei):
            member.move(mei.get(f"/v1/tables/{table['id']}")["hand"], "ready")
    group.bot.grant(mei.id, 100, key="a gift", by="Boss")
    group.bot.void(mei.get("/v1/me")["hand"], by="Boss")
    guide.open(f"/#key={boss.token}")
    guide.press("web.admin.tab")
    yield guide.sees("group lobby", ".tab-page .rows")
    guide.page.goto(f"{guide.server.url}/club/{group.club}/player/{mei.id}")
    yield guide.sees("record", ".graph")


def _tournament(guide, admin):
    ann = guide.server.sign_up("Ann")
    id = admin.post("/v1/admin/tournaments", prizes=[300, 100])["id"]
    for person in (ann, guide.server.sign_up("阿明")):
        person.post(f"/v1/tournaments/{id}/players")
    admin.post(f"/v1/admin/tournaments/{id}/bots", bots=["easy"])
    guide.open(f"/tournament/{id}", ann)
    yield guide.sees("entered", ".choices button")
    admin.post(f"/v1/admin/tournaments/{id}/start")
    yield guide.sees("tournament table", ".seat")
    guide.press("web.tournament.standings")
    yield guide.sees("standings", ".choices .return")
    guide.page.locator(".bar a").click()
    yield guide.sees("announced", ".announcements a")
    admin.post(f"/v1/admin/tournaments/{id}/cancel")
    yield guide.sees("meanwhile", "#meanwhile p")
