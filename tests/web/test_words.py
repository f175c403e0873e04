import re
from importlib.resources import files
from pathlib import Path
from typing import get_args

import msgspec

from showhand.adapters.text.languages import LANGUAGES, Say, catalogue
from showhand.adapters.text.narration import narrate
from showhand.core.hand import notices as told
from showhand.core.hand.events import Entrant, Forced, LeaveReason, VoidReason
from showhand.core.hand.notices import Notice, notices
from showhand.core.hand.views import view
from showhand.core.rules import Rules
from tests.text.hands import moments

NARRATE = """async ([language, hands]) => {
  await (await import("/static/common/i18n.js")).loadLanguage(language);
  const { narrate } = await import("/static/common/narration.js");
  const { say } = await import("/static/common/i18n.js");
  // Only the page gives the computers names of their own.
  const call = ({ bot, name }) => (bot ? say("bot.name", { number: name.slice(4) }) : name);
  const tell = ([view, notices]) => notices.map((it) => narrate(it, view, call));
  return JSON.parse(hands).map(tell);
}"""

CY = Entrant("cy", "Cy", None, 100)
RARE = [
    told.Sat(1, 0, CY),
    told.Queued(1, 0, CY),
    told.Readied(1, 0, "ann", None),
    told.WalkedOut(1, 0, "ming"),
    told.WalkedOut(1, 0, "ming", removed=True),
    told.ClockSet(1, 0, None),
    told.WentAway(1, 0, (0, 1), None),
    told.Resumed(1, 0, None),
    *(told.Left(1, 0, "bot-2", "Bot 2", why) for why in get_args(LeaveReason)),
    *(told.Chose(1, 0, 0, None, why) for why in get_args(Forced)),
    *(told.Acted(1, 0, 0, "fold", 0, 0, why, None) for why in get_args(Forced)),
    *(told.Voided(1, 0, why) for why in get_args(VoidReason)),
]


def test_the_page_tells_a_hand_in_the_words_of_the_other_frontends(server, visit):
    hands = [
        (view(state, "ann"), notices(events, state, "ann"))
        for rules in (Rules(), Rules(kickers=True))
        for events, state in moments(rules)
        if state.over
    ]
    hands.append((hands[0][0], RARE))
    assert {type(notice) for _, story in hands for notice in story} == set(get_args(Notice))

    page = visit(server.url)
    for language in LANGUAGES:
        expected = [[narrate(Say(language), it, seen) for it in story] for seen, story in hands]
        assert page.evaluate(NARRATE, [language, msgspec.json.encode(hands).decode()]) == expected


def test_the_page_and_its_catalogue_have_the_same_keys():
    scripts = Path(str(files("showhand.adapters.http")), "web").rglob("*.js")
    used = set(re.findall(r'"(web\.[\w.]+)"', "".join(it.read_text("utf-8") for it in scripts)))
    families = "web.problem.", "web.act.", "web.login.why."
    by_code = {key for key in catalogue() if key.startswith(families)}
    assert used | by_code == {key for key in catalogue() if key.startswith("web.")}
