// Dialogs, and the small button that opens or closes one.

import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { icon } from "../common/icons.js";

export function iconButton(name, label, onclick) {
  return el(
    "button.bare",
    { type: "button", "aria-label": label, title: label, onclick },
    icon(name),
  );
}

/** Show a modal dialog, which is thrown away once it is closed. */
export function openDialog(heading, ...content) {
  const close = () => dialog.close();
  const dialog = el(
    "dialog",
    {
      "aria-label": heading,
      onclose: () => dialog.remove(),
      onclick: ({ target }) => target === dialog && close(),
    },
    el(
      "header",
      el("h2", heading),
      // A dialog covers the table, so it must tell of a turn. The style sheet shows this then.
      el("button.primary.turn-call", { onclick: close }, say("web.table.your_turn")),
      iconButton("close", say("web.close"), close),
    ),
    el("div.dialog-body", content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Whether the player chooses `yes`. */
export function confirmed(heading, content, { yes, no }) {
  const choices = el("form.row", { method: "dialog" }, el("button", no));
  choices.append(el("button.primary", { value: "yes" }, yes));
  const dialog = openDialog(heading, content, choices);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
