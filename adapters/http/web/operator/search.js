// A list that a name narrows.

import { el, put } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { command } from "../page/feedback.js";
import { pagedList } from "../page/lists.js";
import { keepInHistory } from "../page/router.js";

/** `row` draws one item of the list at `path`. Back returns to the same search. */
export async function searchable(path, { label, row, signal }) {
  const value = history.state?.sought ?? "";
  const about = { type: "search", value, maxlength: 256, placeholder: label, "aria-label": label };
  const [field, found] = [el("input", about), el("div.board")];
  async function search() {
    const name = field.value.trim();
    keepInHistory({ sought: name });
    const list = { rows: (items) => items.map(row), empty: say("web.operator.none_found"), signal };
    put(found, await pagedList(`${path}?${new URLSearchParams({ name })}`, list));
  }

  await search();
  const button = el("button", say("web.operator.find"));
  return [el("form.row", { role: "search", onsubmit: command(search) }, field, button), found];
}
