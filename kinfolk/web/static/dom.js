// Making elements. A string is only ever added as text, and never parsed as markup.

export const $ = (selector, within = document) => within.querySelector(selector);

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value || value === 0) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

export const el = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const shape = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const fill = (node, ...children) =>
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));

export const button = (label, onclick, attributes = {}) =>
  el("button", { type: "button", onclick, ...attributes }, label);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** A bar for a value up to 1. If `least` is -1, it grows from the middle. */
export function meter(name, value, note, colour, least = 0) {
  const at = (x) => (100 * (x - least)) / (1 - least);
  const style = `left: ${at(Math.min(0, value))}%; width: ${Math.abs(at(value) - at(0))}%`;
  return el("span", { class: `meter ${colour}` },
    el("span", {}, name),
    el("span", { class: "track" }, el("span", { style })),
    el("span", { class: "small" }, note));
}

/** Evenly spaced points round the middle of a box of 100 by 100. */
export const ring = (count, radius) => Array.from({ length: count }, (_, at) => {
  const angle = (2 * Math.PI * (at - 0.5)) / count;
  return [50 + radius * Math.sin(angle), 50 - radius * Math.cos(angle)];
});

export const lineBetween = ([x1, y1], [x2, y2], attributes = {}) =>
  shape("line", { x1, y1, x2, y2, ...attributes });
