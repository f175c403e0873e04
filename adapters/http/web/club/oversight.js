// What admins alone may see: signs of collusion, and what the admins have done.

import { get } from "../common/api.js";
import { el } from "../common/dom.js";
import { knows, say } from "../common/i18n.js";
import { showTime } from "../common/wording.js";
import { entry, pagedList, rowsOr } from "../page/lists.js";
import { linkTo } from "../page/router.js";

/** `club` is for the operator. A group's admin sees their own. */
export async function drawOversight(signal, club) {
  const query = club ? `?club=${club}` : "";
  const rows = (acts) => acts.map(drawAct);
  const [suspects, acts] = await Promise.all([
    get(`/v1/admin/suspects${query}`, { signal }),
    pagedList(`/v1/admin/acts${query}`, { rows, empty: say("web.admin.no_acts"), signal }),
  ]);
  return [
    el("h2", say("web.admin.suspects")),
    el("p.muted.small", say("web.admin.hint")),
    rowsOr(say("web.admin.no_suspects"), suspects.items.map(drawSuspect)),
    el("h2", say("web.admin.acts")),
    acts,
  ];
}

function drawSuspect(pair) {
  const evidence = [
    say("web.admin.flow", pair),
    pair.given_up > 0 && say("web.admin.given_up", pair),
    pair.folded_best > 0 && say("web.admin.folded_best", pair),
    pair.only_together && say("web.admin.only_together"),
    pair.gifts > 0 && say("web.admin.gifts", pair),
  ];
  const replay = (hand, at) =>
    el("a.button", linkTo(`/replay/${hand}`), `${say("web.replay")} ${at + 1}`);
  return el(
    "li.suspect",
    el("strong", el("bdi", pair.giver_name), " → ", el("bdi", pair.taker_name)),
    evidence.map((line) => line && el("p", line)),
    el("div.links", pair.examples.map(replay)),
  );
}

function drawAct({ kind, by, at, subject_name, detail }) {
  const what = knows(`web.act.${kind}`) ? say(`web.act.${kind}`) : kind;
  const title = subject_name ? `${what} · ${subject_name}` : what;
  const who = by === "admin token" ? say("web.operator.title") : by;
  return el("li", entry(title, [who, showTime(at), detail].filter(Boolean).join(" · ")));
}
