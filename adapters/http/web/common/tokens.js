// The tokens that this browser holds: one for its own web player, and one for each chat group.
// A group is named by its club's id, and null stands for the web's own club.

import { BRIEF, onChange, recall, remember } from "./storage.js";

/** In the place of a group, for the operator's page. Its token lasts only as long as the tab. */
export const OPERATOR = `operator${BRIEF}`;

let current = null;

/** Make requests in this group from now on. */
export function useGroup(group) {
  current = group;
}

export const currentGroup = () => current;

export const tokenOf = (group = current) => recall(keyOf(group));

/** The title of each group that this browser is signed in to, by its id. */
export const groups = () => JSON.parse(recall("groups") ?? "{}");

export function keepToken(group, token, title = "") {
  if (group) remember("groups", JSON.stringify({ ...groups(), [group]: title }));
  remember(keyOf(group), token);
  remember(`reason.${group}`, null);
}

/** Null signs the operator out. */
export const keepAdminToken = (token) => remember(keyOf(OPERATOR), token);

/** Why this browser is not signed in to the current group, if the server has said. */
export const reasonSignedOut = () => recall(`reason.${current}`);

export const keepReason = (reason) => remember(`reason.${current}`, reason);

export function forgetToken(group = current) {
  if (group) remember("groups", JSON.stringify({ ...groups(), [group]: undefined }));
  else remember("spare", null);
  remember(keyOf(group), null);
}

/** Call `listener` when another tab signs in or out in the current group. */
export function onTokenChange(listener) {
  onChange((key) => (key === null || key === keyOf(current)) && listener());
}

const keyOf = (group) => (group ? `token.${group}` : "token");
