// Text for the player to take elsewhere: a link, a seal or a sign-in code.

import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/;

let origin = location.origin;

/** Make links with the address at which others reach this site, if the operator has named one. */
export function usePublicUrl(url) {
  origin = url ?? origin;
}

/** `text` in full, with a button that copies it and any other `buttons`. */
export function copyBox(text, label, ...buttons) {
  const field = el(
    "textarea",
    { readonly: true, rows: Math.ceil(text.length / 32), "aria-label": label },
    text,
  );
  const outcome = el("p.muted", { role: "status" });
  const copy = () => {
    field.select();
    // The old way, because `navigator.clipboard` is withheld at a plain http:// address.
    outcome.textContent = say(document.execCommand("copy") ? "web.copied" : "web.copy_yourself");
  };
  const row = el("div.row", el("button.primary", { onclick: copy }, say("web.copy")), buttons);
  return el("div.copy-box", field, row, outcome);
}

/** A link to this site, which a phone can also share. */
export function linkBox(path, label) {
  const url = origin + path;
  // Closing the share sheet rejects, and needs no answer.
  const onclick = () => navigator.share({ title: say("web.title"), url }).catch(() => {});
  const box = copyBox(url, label, navigator.share && el("button", { onclick }, say("web.share")));
  if (LOOPBACK.test(new URL(url).hostname)) box.append(el("p.muted", say("web.local_link")));
  return box;
}
