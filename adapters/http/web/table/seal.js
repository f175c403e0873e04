// The one mark of a fair deal. Behind it are the seal, and a cut in the player's own words.

import { el } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { cutAndReady } from "../me/cut.js";
import { copyBox } from "../page/copying.js";
import { openDialog } from "../page/dialogs.js";
import { command } from "../page/feedback.js";
import { textField } from "../page/fields.js";

// At four bytes each, this many characters still fit the server's limit on a cut.
const MAX_CUT = 64;

/** For a hand that is still to be dealt. `afterwards` is called once the player has cut. */
export function fairDealMark(hand, afterwards = () => {}) {
  const heading = say("web.seal.mark");
  function open() {
    const hints = { maxlength: MAX_CUT, autocomplete: "off", title: say("web.seal.cut_hint") };
    const text = textField(`cut ${hand.id}`, say("web.seal.cut"), hints);
    const cut = () => {
      dialog.close();
      return cutAndReady(hand, text.value).then(afterwards);
    };
    const button = el("button.primary", say("web.seal.cut_and_ready"));
    const dialog = openDialog(
      heading,
      el("p", say("web.seal.help")),
      copyBox(hand.view.seal, say("web.seal.heading")),
      hand.view.options.ready && el("form.copy-box", { onsubmit: command(cut) }, text, button),
    );
  }

  return el("button.pill.fair", { type: "button", onclick: open }, icon("seal"), heading);
}
