import pytest

from tests.http.serving import next_move
from tests.web.browsers import DESKTOP, PHONE
from tests.web.playing import catch_up, finished

NAMES = ["W" * 32, "龘" * 32, "<img src=x onerror=alert(1)>", "Ann", "مريم"]
SHORT = {"width": 360, "height": 520}
SIDEWAYS = {"width": 740, "height": 340}

FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.offsetWidth);
  const box = (node) => node.getBoundingClientRect();
  const faults = [];
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("it scrolls");

  const inTheDock = ".prompt > :not(.pills), .dock :enabled";
  const parts = all(`.plate, .standing > *, .hand, .centre > *, ${inTheDock}`);
  parts.forEach((one, at) => {
    const a = box(one);
    const { left, right, top, bottom } = box(one.closest(".cloth, .dock"));
    if (a.left < left || a.right > right || a.top < top || a.bottom > bottom) {
      faults.push(`${one.className} sticks out`);
    }
    for (const other of parts.slice(at + 1)) {
      const b = box(other);
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${one.className} overlaps ${other.className}`);
    }
  });
  for (const one of all(".dock button, .hand")) {
    if (one.scrollWidth > one.clientWidth + 1) faults.push(`${one.className} overflows`);
  }
  for (const one of all(".seat .name, .seat .detail, .made, .stake, .net, .remark")) {
    if (parseFloat(getComputedStyle(one).fontSize) < 12) faults.push(`${one.className} is tiny`);
  }
  return faults;
}"""


def seated(server, count):
    people = [server.sign_up(name) for name in NAMES[:count]]
    table = people[0].post("/v1/tables", room="classic")
    for person in people[1:]:
        person.post(f"/v1/tables/{table['id']}/players")
    return people, table


@pytest.mark.parametrize(
    ("count", "locale", "language"),
    [(5, "en", "en"), (5, "zh-CN", "zh-Hans"), (2, "zh-TW", "zh-Hant")],
)
def test_the_fullest_turns_fit_the_screen_with_long_names(server, visit, count, locale, language):
    people, table = seated(server, count)
    me, hand = people[0], table["hand"]
    page = visit(f"{server.url}/table/{table['id']}", locale=locale, token=me.token)

    def look_when(wanted):
        while not wanted(view := me.view(hand)):
            assert next_move(hand, *people)
        catch_up(page, view)
        for size in (DESKTOP, SIDEWAYS, SHORT, PHONE):
            page.set_viewport_size(size)
            assert page.evaluate(FAULTS) == [], size

    look_when(lambda view: view["status"] == "gathering")
    for person in people:
        person.move(hand, "ready")
    look_when(lambda view: view["swapping"] and len(view["seats"][0]["up"]) == 2)
    look_when(lambda view: "allin" in view["options"])
    look_when(lambda view: view["card"] == 5 and view["options"])
    look_when(finished)
    assert page.evaluate("document.documentElement.lang") == language
    assert sorted(page.locator(".seat .name").all_text_contents()) == sorted(NAMES[:count])


@pytest.mark.parametrize("count", [3, 4, 5])
def test_seats_run_counter_clockwise_from_oneself_at_the_bottom(server, visit, count):
    people, table = seated(server, count)
    for person in people:
        person.move(table["hand"], "ready")
    view = people[0].view(table["hand"])
    page = visit(f"{server.url}/table/{table['id']}", token=people[0].token)
    catch_up(page, view)
    for size in (PHONE, DESKTOP):
        page.set_viewport_size(size)
        # Each seat's bearing from the pot: 0 straight down, and growing counter-clockwise.
        bearings = page.locator(".seat .hand").evaluate_all("""hands => {
          const middle = (node) => {
            const { x, y, width, height } = node.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
          };
          const [x0, y0] = middle(document.querySelector(".pot"));
          const degrees = ([x, y]) => Math.round(Math.atan2(x - x0, y - y0) * 180 / Math.PI);
          return hands.map((hand) => (degrees(middle(hand)) + 360) % 360);
        }""")
        from_me = bearings[view["seat"] :] + bearings[: view["seat"]]
        assert from_me[0] == 0
        assert from_me == sorted(set(from_me))
        assert page.evaluate(FAULTS) == []
