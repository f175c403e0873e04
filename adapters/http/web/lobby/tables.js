// The club's open tables, kept up to date: a group's own, or the public rooms' to watch.

import { el, put, redraw } from "../common/dom.js";
import { listing, say } from "../common/i18n.js";
import { showName } from "../common/names.js";
import { showRoom } from "../common/wording.js";
import { entry, rowsOr } from "../page/lists.js";
import { poll } from "../page/polling.js";
import { linkTo, tablePath } from "../page/router.js";
import { hasPlace } from "../table/own_seat.js";

export async function liveTables(empty, signal) {
  const node = el("div.live-tables");
  await poll("/v1/tables?limit=100", signal, ({ items }) => {
    // Every move changes a view, but few change its row, and a row may be under a finger.
    const list = rowsOr(empty, items.sort((a, b) => a.venue.number - b.venue.number).map(row));
    if (!list.isEqualNode(node.firstChild)) redraw(node, () => put(node, list));
  });
  return node;
}

function row(view) {
  const { id, number, venue, seats, status } = view;
  const [room, names] = [showRoom(venue.room), listing(seats.map(showName))];
  if (venue.kind !== "chat") {
    const about = entry(say("web.table.heading", { number, room }), names);
    return el("li", about, el("a.button", linkTo(`/watch/${id}`), say("web.list.watch")));
  }
  const title = `${say("web.group.table", venue)} · ${say(`status.${status}`)}`;
  const [kind, key] = view.vacancy ? [".primary", "web.group.join"] : ["", "web.list.watch"];
  const way = hasPlace(view)
    ? el("span.muted", say("you"))
    : el(`a.button${kind}`, linkTo(tablePath(view)), say(key));
  return el("li", entry(title, `${room} · ${names}`), way);
}
