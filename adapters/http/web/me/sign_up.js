// Becoming a player of the web's own club, which takes only a name.

import { post } from "../common/api.js";
import { say } from "../common/i18n.js";
import { keepToken, tokenOf } from "../common/tokens.js";
import { textField } from "../page/fields.js";

const MAX_NAME = 32;

export function nameField(draft = "name", value = "") {
  const hints = { maxlength: MAX_NAME, autocomplete: "nickname", enterkeyhint: "go" };
  return textField(draft, say("web.home.name"), { ...hints, value });
}

/** The tidied name in `field`. If that is blank, the field says so. */
export function nameIn(field) {
  const name = field.value.trim().replace(/\s+/g, " ");
  field.setCustomValidity(name ? "" : say("web.home.name_needed"));
  field.reportValidity();
  return name;
}

/** Sign up under the name in `field`, unless already signed in. False if it is still blank. */
export async function signUp(field) {
  if (tokenOf()) return true;
  const name = nameIn(field);
  if (name) keepToken(null, (await post("/v1/players", { name })).token);
  return Boolean(name);
}
