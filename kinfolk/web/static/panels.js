// What each panel of the margin shows. Each is given its data, and the game.

import { button, capital, el, lineBetween, meter, ring, shape } from "./dom.js";
import { colourOf, listing, passage, typeset } from "./passages.js";

export const titled = (title, ...content) =>
  (content.flat().some(Boolean) ? [el("h2", {}, title), content] : []);

const chips = (choices, game) => choices.length > 0 && el("div", { class: "chips" },
  choices.map(({ label, line }) => button(label, () => game.play(line, label))));

export function here({ people, things, exits, others, scenery }, game) {
  const entry = ({ id, name, mood, choices }) => el("details", { "data-key": name },
    el("summary", {}, el("span", { class: id && `speaker ${colourOf(id)}` }, typeset(name)), " ",
      el("span", { class: "small" }, mood)),
    chips(choices, game));
  return [
    titled("Who is here", people.length ? people.map(entry) : el("p", {}, "Only you.")),
    titled("Ways out", chips(exits, game)),
    titled("You have", things.filter((thing) => thing.held).map(entry)),
    titled("You could", chips(others, game)),
    titled("About you", things.filter((thing) => !thing.held).map(entry)),
    titled("Look closer", chips(scenery, game)),
  ];
}

export const journal = ({ passages }) => passages.map((given) => passage(given));
export const council = journal;

export function map({ here: current, names, seen, exits, levels, open }, game) {
  return levels.map((cells) => {
    const [xs, ys] = [0, 1].map((axis) => Object.values(cells).map((cell) => cell[axis]));
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    const [width, height] = [Math.max(...xs) - left + 1, Math.max(...ys) - top + 1];
    const middle = (room) => [cells[room][0] - left + 0.5, cells[room][1] - top + 0.5];
    const style = `--columns: ${width}; grid-template-columns: repeat(${width}, minmax(0, 1fr)); max-width: ${width * 6.5}rem`;
    const stairs = exits.filter(([from, , to]) => to in cells && !(from in cells) && !(current in cells));
    return [
      stairs.slice(0, 1).map(([from, way]) => el("h2", {}, `${capital(way)} from ${names[from]}`)),
      el("div", { class: "plan", style },
        shape("svg", { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none", "aria-hidden": "true" },
          exits.filter(([from, , to]) => from in cells && to in cells)
            .map(([from, , to]) => lineBetween(middle(from), middle(to)))),
        Object.entries(cells).map(([room, [x, y]]) =>
          button(names[room], () => game.play(`go to ${room}`, `Go to ${names[room]}`), {
            style: `grid-area: ${y - top + 1} / ${x - left + 1}`,
            class: !seen.includes(room) && "unvisited",
            "aria-current": room === current && "location",
            disabled: !open || room === current,
          }))),
    ];
  });
}

export function trust({ people, ties, among }) {
  const points = Object.fromEntries(ring(people.length, 36).map((point, at) => [people[at].id, point]));
  // A tie between two others is bowed, so that it does not seem to pass through the player.
  const tie = ([x1, y1], [x2, y2], value, bow = 0) => shape("path", {
    d: `M ${x1} ${y1} Q ${(x1 + x2) / 2 + bow * (y2 - y1)} ${(y1 + y2) / 2 - bow * (x2 - x1)} ${x2} ${y2}`,
    class: value < 0 ? "bad" : value >= 0.6 ? "good" : "soft",
    fill: "none",
    stroke: "currentColor",
    "stroke-width": 0.2 + 2.2 * value * value,
  });
  const dot = (name, [x, y], colour) => shape("g", { class: colour },
    shape("circle", { cx: x, cy: y, r: 3 }),
    shape("text", { x: 50 + (x - 50) * 1.42, y: 52 + (y - 50) * 1.24 }, name));
  return [
    shape("svg", { class: "web", viewBox: "-15 3 130 94", role: "img", "aria-label": "The web of trust, which is in words below" },
      ties.map(({ between: [one, other], trust: value }) => tie(points[one], points[other], value, 0.27)),
      people.map((person) => tie([50, 50], points[person.id], person.trust)),
      people.map((person) => dot(person.name, points[person.id], colourOf(person.id))),
      shape("circle", { cx: 50, cy: 50, r: 7, style: "fill: var(--paper); stroke: var(--soft); stroke-width: .4" }),
      shape("text", { x: 50, y: 51.8 }, "You")),
    titled("Trust in you, and why", people.map((person) => el("details", { "data-key": person.id },
      el("summary", {}, meter(person.name, person.trust, `${person.mood}, ${person.trend}`, colourOf(person.id), -1)),
      listing(`Now ${person.trust.toFixed(2)}`, person.causes.length ? person.causes : ["Nothing has moved it yet."])))),
    titled("Among themselves", among.length > 0 && listing("", among)),
  ];
}
