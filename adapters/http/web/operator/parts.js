// What the operator's screens share: their frame, fields, and buttons that act.

import { Problem } from "../common/api.js";
import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { languagePicker } from "../page/choices.js";
import { confirmed } from "../page/dialogs.js";
import { command, toast } from "../page/feedback.js";
import { showScreen } from "../page/frames.js";
import { linkTo, refresh } from "../page/router.js";

/** `up` is the address of the screen above this one, if there is one. */
export function showPage(heading, up, ...content) {
  const back = { ...linkTo(up), "aria-label": say("web.operator.back") };
  const bar = el(
    "header.bar",
    up && el("a.button.bare", back, icon("back")),
    el("h1", heading),
    languagePicker(),
  );
  showScreen(el("main.sheet.operator", bar, content));
}

export const clubLink = ({ id }) => `/admin/club/${id}`;

export const clubName = ({ key, title }) =>
  key === "web" ? say("web.operator.the_site") : title || key;

/** A row of a list that leads to another screen. */
export const linkRow = (href, ...content) =>
  el("li", el("a.whole-row", linkTo(href), content, icon("next")));

export const labelled = (label, control, kind = "narrow") =>
  el(`label.${kind}`, el("span", label), control);

export const numberField = (value, attributes) =>
  el("input", { type: "number", value, required: true, ...attributes });

/**
 * A listener that runs `work` and then draws the screen again. If `work` gives false, nothing was
 * done. A value that the server cannot use is named in its own words, which say why.
 */
export function act(work) {
  return command(async () => {
    try {
      if ((await work()) === false) return;
    } catch (error) {
      if (error instanceof Problem && error.status === 400) return toast(error.message);
      throw error;
    }
    toast(say("web.operator.done"));
    refresh();
  });
}

/** With a `warning`, it asks first. */
export function actButton(label, work, warning) {
  const agrees = () => !warning || asks(label, el("p", warning));
  const onclick = act(async () => (await agrees()) && work());
  return el("button", { type: "button", onclick }, label);
}

export const asks = (label, content) =>
  confirmed(label, content, { yes: label, no: say("web.operator.not_now") });
