// Building elements. A string only ever becomes a text node, so no name can become markup.

const SVG = "http://www.w3.org/2000/svg";

/** `el("button.primary", {onclick}, "Deal")`. The attributes are optional. */
export function el(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag), classes, rest);
}

export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElementNS(SVG, tag), classes, rest);
}

/** Replace what is in `parent`. As in `el`, lists are flattened and false or null is left out. */
export function put(parent, ...children) {
  parent.replaceChildren(...children.flat(Infinity).filter(present));
  return parent;
}

/** Let `draw` replace what is in `parent`, and keep the keyboard's focus from falling out. */
export function redraw(parent, draw) {
  const labelOf = (node) => node.ariaLabel || node.value || node.textContent;
  const focused = parent.contains(document.activeElement) && document.activeElement;
  draw();
  if (!focused || focused.isConnected) return;
  const controls = [...parent.querySelectorAll("a, button, input")];
  const heir = controls.find((it) => labelOf(it) === labelOf(focused)) ?? controls[0];
  if (!heir) parent.tabIndex = -1;
  (heir ?? parent).focus({ preventScroll: true });
}

/** Words for screen readers alone. */
export const unseen = (text) => el("span.unseen", text);

function fill(node, classes, rest) {
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (present(value)) node.setAttribute(name, value === true ? "" : value);
  }
  node.classList.add(...classes);
  return put(node, rest);
}

const present = (value) => value !== null && value !== undefined && value !== false;
