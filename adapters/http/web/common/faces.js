// The computers' faces. Each is an animal, in the order of the names in `web.seat.computers`.

import { svg } from "./dom.js";

const DARK = "#2b2320";
const PALE = "#fff6e8";
const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const pair = (x, y, r) => ring(20 - x, y, r) + ring(20 + x, y, r);
const POINTED = "M7 20L6 4l13 9zM33 20L34 4l-13 9z";
const ROUND = pair(10, 11, 5.5);
const LONG = "M11 16C7-4 20-4 18 14zM29 16C33-4 20-4 22 14z";
const CHEEKS = "M6.2 24q9-1 13.8 7q4.8-8 13.8-7a14 13 0 01-27.6 0";

// The backdrop, the fur, the ears, and the markings with their colour.
const ANIMALS = [
  ["#2d5d7b", "#ef8a3c", POINTED, CHEEKS, PALE],
  ["#4f8a5b", PALE, ROUND, pair(6, 21.5, 4), "#8b8581", DARK],
  ["#7b3f61", "#f5b83d", ROUND, "M14 13h12v1.5H14zM16 16h8v1.5h-8zM19 10h2v9h-2z", DARK],
  ["#5b5fa8", "#ece4ee", LONG, pair(9, 27, 2.6), "#f3a6b8"],
  ["#c9a14a", "#96623c", ROUND, ring(20, 28.5, 5.6), "#ecd3ae"],
  ["#2f7f86", "#f6aeb4", POINTED, ring(20, 27.5, 5), "#e5808f"],
];

/** The face of the computer with this number, which counts from 1. */
export function drawFace(number) {
  const [backdrop, fur, ears, markings, ink, earColour] = ANIMALS[(number - 1) % ANIMALS.length];
  const paint = (d, fill) => svg("path", { d, fill });
  return svg(
    "svg",
    { viewBox: "0 0 40 40" },
    paint("M0 0h40v40H0z", backdrop),
    paint(ears, earColour ?? fur),
    svg("ellipse", { cx: 20, cy: 23, rx: 14, ry: 13, fill: fur }),
    paint(markings, ink),
    paint(`${pair(6, 21.5, 1.8)}M17.5 26.5h5L20 29.5z`, DARK),
  );
}
