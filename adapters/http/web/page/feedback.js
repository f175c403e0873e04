// Answering the player: a passing message, and commands that show they are under way.

import { Problem } from "../common/api.js";
import { explain } from "../common/wording.js";
import { refresh } from "./router.js";

const TOAST_MS = 4500;
let timer;

export function toast(text) {
  const node = document.getElementById("toast");
  node.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => node.replaceChildren(), TOAST_MS);
}

/**
 * A listener that runs `work`, and says why if the server refuses. Meanwhile the `.commands`
 * around its button take no others. The second tap of a double tap is dropped too, since by
 * then another move may lie under the finger.
 */
export function command(work) {
  return async (event) => {
    event.preventDefault();
    const group = event.currentTarget.closest(".commands") ?? event.currentTarget;
    if (event.detail === 2 || group.hasAttribute("aria-busy")) return;
    group.setAttribute("aria-busy", "true");
    await attempt(work);
    group.removeAttribute("aria-busy");
  };
}

export async function attempt(work) {
  try {
    return await work();
  } catch (error) {
    if (error.name === "AbortError") return;
    if (!(error instanceof Problem)) throw error;
    if (error.status === 401) refresh();
    else toast(explain(error));
  }
}
