// The page's few sounds, made on the spot, and the switch for them.

import { put } from "../common/dom.js";
import { say } from "../common/i18n.js";
import { icon } from "../common/icons.js";
import { recall, remember } from "../common/storage.js";
import { iconButton } from "./dialogs.js";

// Notes in hertz, `apart` and `lasting` in seconds, and a buzz in milliseconds.
const SOUNDS = {
  turn: { notes: [660, 880], apart: 0.14, lasting: 0.4, buzz: [120, 60, 120] },
  card: { notes: [190], lasting: 0.07, type: "triangle" },
  won: { notes: [523, 659, 784, 1047], apart: 0.1, lasting: 0.6, type: "triangle", buzz: 60 },
  lost: { notes: [294, 220], apart: 0.16, lasting: 0.45 },
};
const VOLUME = 0.2;

const isOn = () => recall("alerts") !== "off";

// A browser lets a page make sounds, and vibrate, only once it has been touched.
let audio = null;
addEventListener("click", () => (audio ??= new AudioContext()).resume(), { capture: true });

export function play(sound) {
  if (!audio || !isOn()) return;
  const { notes, apart = 0, lasting, type = "sine", buzz } = SOUNDS[sound];
  if (buzz) navigator.vibrate?.(buzz);
  notes.forEach((frequency, at) => {
    const start = audio.currentTime + at * apart;
    const [tone, volume] = [new OscillatorNode(audio, { frequency, type }), new GainNode(audio)];
    volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + lasting);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + lasting);
  });
}

export function soundSwitch() {
  const button = iconButton("sound", say("web.table.alerts"), () => {
    remember("alerts", isOn() ? "off" : null);
    dress();
    play("turn");
  });
  function dress() {
    put(button, icon(isOn() ? "sound" : "silence")).setAttribute("aria-pressed", isOn());
  }

  dress();
  return button;
}
