// The strip at the top of a page that cannot reach the server.

import { connection } from "../common/connection.js";
import { knows, say } from "../common/i18n.js";

export function showWhenOffline() {
  const strip = document.getElementById("offline");
  connection.addEventListener("change", () => {
    // The messages come from the server too, so they may not have arrived.
    const words = knows("web.offline") ? say("web.offline") : strip.dataset.fallback;
    strip.textContent = connection.online ? "" : words;
  });
}
