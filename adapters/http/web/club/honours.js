// Honours: all of a player's on their record, and the best one beside a name.

import { get } from "../common/api.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { showTime } from "../common/wording.js";
import { attempt } from "../page/feedback.js";

const ASKED_AT_ONCE = 100;
const screens = new WeakMap(); // the best honour of each player asked about, by the screen's signal

export function drawHonours(honours) {
  const row = ({ kind, times, at }) =>
    el(
      "li",
      el("span.medal", { "aria-hidden": "true" }, say(`honour.${kind}.mark`)),
      el(
        "span.grow",
        el("strong", say(`honour.${kind}`), times > 1 && ` ×${times}`),
        el("small.muted", `${say(`honour.${kind}.for`)} · ${showTime(at)}`),
      ),
    );
  const list = el("ul.rows", honours.map(row));
  return honours.length > 0 && el("section.honours", el("h2", say("web.honours")), list);
}

/** Add a badge to the name in each of `nodes`, by its `data-player`. A screen asks only once. */
export function addBadges(nodes, signal) {
  if (!screens.has(signal)) screens.set(signal, new Map());
  const known = screens.get(signal);
  const draw = (all) => {
    for (const node of all) {
      const kind = known.get(node.dataset.player);
      if (kind && !node.querySelector(".badge")) node.querySelector(".named").append(badge(kind));
    }
  };
  const ids = new Set([...nodes].map((node) => node.dataset.player));
  const unknown = [...ids].filter((id) => !known.has(id));
  for (const id of unknown) known.set(id, null);
  draw(nodes);
  attempt(async () => {
    while (unknown.length) {
      const best = await get(`/v1/honours?players=${unknown.splice(0, ASKED_AT_ONCE)}`, { signal });
      for (const [id, kind] of Object.entries(best)) known.set(id, kind);
      draw([...nodes, ...document.querySelectorAll("[data-player]")]); // some may be drawn since
    }
  });
}

/** Have the screen ask again, as somebody may just have earned one. */
export const forgetBadges = (signal) => screens.delete(signal);

function badge(kind) {
  const name = say(`honour.${kind}`);
  return el(
    "span.badge",
    { role: "img", "aria-label": name, title: name },
    say(`honour.${kind}.mark`),
  );
}
