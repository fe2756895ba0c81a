// Setting a turn's passages.

import { $, button, el, meter } from "./dom.js";

const cast = JSON.parse($("#book").dataset.cast);

export const colourOf = (who) => (cast.includes(who) ? `k${cast.indexOf(who) % 8}` : "soft");

/** Straight quotation marks, curled as a printer would. */
export const typeset = (text) => text
  .replace(/(^|[\s([—“])'/g, "$1‘").replace(/'/g, "’")
  .replace(/(^|[\s([—‘])"/g, "$1“").replace(/"/g, "”");

export function speech({ speaker, label, text, by }, retry) {
  const isVoiced = by === "model";
  return el("p", { class: `speech ${colourOf(speaker)}` },
    el("span", { class: "speaker" }, label), " ",
    el("span", { class: "words" }, text && `“${typeset(text.replaceAll('"', "'"))}”`),
    isVoiced && el("span", { class: "soft", title: "Some of these words are the model's" }, " ~"),
    isVoiced && retry && button("Retry", retry, { class: "retry" }));
}

export function listing(title, rows) {
  return el("div", { class: "listing" },
    title && el("strong", {}, typeset(title)),
    el("ul", {}, rows.map((row) => el("li", {}, typeset(row.trim())))));
}

function grid({ heads, rows }) {
  return el("table", { class: "even" },
    el("thead", {}, el("tr", {}, heads.map((head) => el(head ? "th" : "td", {}, head)))),
    el("tbody", {}, rows.map(([name, ...cells]) =>
      el("tr", {}, el("th", {}, name), cells.map((cell) => el("td", {}, cell))))));
}

function meters({ title, rows }) {
  return el("div", { class: "listing meters" }, el("strong", {}, title),
    rows.map((row) => meter(row.name, row.value, row.note, colourOf(row.who), -1)));
}

/** Nothing, for what the buttons under the page already show. */
export function passage(given, retry) {
  const { kind, text, figure } = given;
  const [first, ...rest] = text.split("\n");
  if (given.is_a_menu) return kind === "list" && first && el("p", { class: "note" }, typeset(first));
  if (figure?.heads) return grid(figure);
  if (figure?.rows && kind === "list") return meters(figure);
  if (kind === "speech" && given.label) return speech(given, retry);
  if (kind === "title") return el("h2", {}, typeset(text));
  if (kind === "heading") return el("h3", {}, typeset(text));
  if (kind === "list") return listing(first, rest);
  const bare = kind === "note" ? text.replace(/^\[(.*)\]$/s, "$1") : text;
  return bare.split(/\n\n+/).map((paragraph) =>
    el("p", { class: kind === "speech" ? "prose" : kind }, typeset(paragraph)));
}
