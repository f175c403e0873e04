// Fields that keep what was typed when their screen is drawn again, as in another language.

import { el } from "../common/dom.js";

const drafts = new Map();

/** An input whose value is kept under `draft`. */
export function field(draft, attributes) {
  const input = el("input", attributes);
  if (drafts.has(draft)) input.value = drafts.get(draft);
  input.addEventListener("input", () => {
    input.setCustomValidity("");
    drafts.set(draft, input.value);
  });
  return input;
}

export function textField(draft, label, attributes) {
  return field(draft, { type: "text", placeholder: label, "aria-label": label, ...attributes });
}
