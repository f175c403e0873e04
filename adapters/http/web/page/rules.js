// The rules in words, which the server writes.

import { get } from "../common/api.js";
import { el } from "../common/dom.js";
import { language } from "../common/i18n.js";
import { withSuits } from "../common/suits.js";

/** `path` is that of a room, or of a hand, which keeps the rules that it opened with. */
export async function drawRules(path, signal) {
  const { paragraphs } = await get(`${path}/lesson?lang=${language()}`, { signal });
  return el(
    "div.lesson",
    paragraphs.map((text) => el("p", withSuits(text))),
  );
}
