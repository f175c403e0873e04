// Lists of rows, and their parts.

import { get } from "../common/api.js";
import { el, put, redraw } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { showNet } from "../common/wording.js";
import { command } from "./feedback.js";
import { keepInHistory } from "./router.js";

const STEP = 20;
const LONGEST_PAGE = 100;

/**
 * The list at `path`, with a button for more. `rows` turns all its items into nodes.
 * More reads it again from the top, so an item that has moved is neither repeated nor dropped.
 * After Back it is as long as it was.
 */
export async function pagedList(path, { rows, empty, signal }) {
  const list = el("div");
  const more = el("button", { onclick: command(load) }, say("web.list.more"));
  let wanted = (history.state?.[path] ?? STEP) - STEP;

  async function load() {
    const { items, next } = await firstItems(path, wanted + STEP, signal);
    wanted += STEP;
    keepInHistory({ [path]: wanted });
    redraw(list, () => put(list, rowsOr(empty, rows(items))));
    more.hidden = next === null;
  }

  await load();
  return [list, more];
}

async function firstItems(path, count, signal) {
  const found = new Map();
  let next = 0;
  while (next !== null && found.size < count) {
    const query = `cursor=${next}&limit=${Math.min(count - found.size, LONGEST_PAGE)}`;
    const page = await get(`${path}${path.includes("?") ? "&" : "?"}${query}`, { signal });
    for (const item of page.items) found.set(item.id ?? item.number, item);
    next = page.next;
  }
  return { items: [...found.values()], next };
}

export const rowsOr = (empty, rows) => (rows.length ? el("ol.rows", rows) : el("p.empty", empty));

/** A title over a line of detail. `mark` stays in sight however long the title is. */
export function entry(title, detail, mark) {
  const name = el("span.named", el("bdi.name", title), mark && el("span.mark", mark));
  return el("span.who", name, detail && el("span.detail", detail));
}

export const netOf = (chips) => el(`strong.${chips < 0 ? "loss" : "gain"}`, showNet(chips));
