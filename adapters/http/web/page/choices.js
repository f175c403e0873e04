// What a player picks and the browser remembers: the language and the computer's level.

import { el } from "../common/dom.js";
import { LANGUAGES, language, loadLanguage, say } from "../common/i18n.js";
import { recall, remember } from "../common/storage.js";
import { showLevel } from "../common/wording.js";
import { refresh } from "./router.js";

export function languagePicker() {
  const pick = (chosen) => loadLanguage(chosen).then(refresh);
  return select(say("web.language"), Object.entries(LANGUAGES), language(), pick);
}

export function levelPicker(levels) {
  const options = levels.map((level) => [level, showLevel(level)]);
  return select(say("web.home.level"), options, recall("level"), (it) => remember("level", it));
}

export function select(label, options, chosen, pick) {
  return el(
    "select",
    { "aria-label": label, onchange: ({ target }) => pick?.(target.value) },
    options.map(([value, text]) => el("option", { value, selected: value === chosen }, text)),
  );
}
