// The panels for moving about in time: the tree of turns, and the saves.

import { api, handler } from "./api.js";
import { button, el } from "./dom.js";
import { titled } from "./panels.js";
import { typeset } from "./passages.js";

function naming(label, verb, work) {
  const input = el("input", { "aria-label": label, placeholder: label, maxlength: 80, required: true });
  return el("form", { class: "row", onsubmit: handler(() => work(input.value)) }, input, el("button", {}, verb));
}

export function timeline({ landmarks }, game) {
  const lists = [el("ol", { class: "tree" })];
  for (const { number, words, depth, here } of landmarks) {
    lists.length = Math.min(lists.length, number ? depth + 1 : depth);
    if (!number) {
      lists.push(el("ol", { class: "tree" }));
      lists.at(-2).append(el("li", {}, el("span", { class: "small" }, typeset(words)), lists.at(-1)));
      continue;
    }
    const rewind = () => game.play(`rewind ${number}`, `Rewind to ${words}`);
    const fork = async (name) => {
      // A name that is refused after the rewind would leave the game somewhere else.
      const { saves: kept } = await api(`${game.path}/panels/saves`);
      const isTaken = kept.some((save) => save.name.toLowerCase() === name.trim().toLowerCase());
      return (here || isTaken || await rewind()) && game.play("fork", "", name);
    };
    lists.at(-1).append(el("li", {}, el("details", { "data-key": words },
      el("summary", { "aria-current": here && "step" }, typeset(words)),
      !here && el("div", { class: "chips" },
        button("Rewind to here", rewind),
        button("Compare with now", () => game.play(`compare now and ${number}`, `Compare with ${words}`))),
      naming("Name a new branch", "Fork", fork))));
  }
  return [
    titled("This game", lists[0]),
    el("div", { class: "chips" }, ["Undo", "Redo"].map((verb) => button(verb, () => game.play(verb.toLowerCase())))),
  ];
}

export function saves({ saves: found, voices, voice }, game) {
  const download = (label, name) => el("a", {
    href: `/api${game.path}/export${name ? `?${new URLSearchParams({ name })}` : ""}`,
    download: `${name ?? game.story}.kinfolk`,
  }, label);
  const bringIn = handler(async ({ target }) => {
    const { name } = await api(`${game.path}/import`, target.files[0]);
    await game.play("load", "", name);
  });
  const choose = handler(({ target }) => game.play(`voice ${target.elements[0].value}`));
  return [
    titled("This game",
      el("p", { class: "small" }, "Every turn is saved. A name makes a moment easy to find again."),
      naming("Name this moment", "Save", (name) => game.play("save", "", name)),
      el("p", { class: "tools" },
        button("New game", handler(game.beginAgain)),
        el("a", { href: `${game.path}/report` }, "The report"),
        download("Export"))),
    titled("Saves", found.toReversed().map(({ name, moment, date }) => el("details", { "data-key": name },
      el("summary", {}, name, " ", el("span", { class: "small" }, date)),
      el("p", { class: "small" }, moment),
      el("p", { class: "tools" },
        button("Load", () => game.play("load", "", name)),
        download("Export", name),
        button("Delete", () => game.play("delete", "", name)))))),
    titled("Import", el("input", { type: "file", "aria-label": "Import an exported game", onchange: bringIn })),
    titled("The voice", voices?.length
      ? el("form", { class: "row", onsubmit: choose },
        el("select", { "aria-label": "Who speaks for the characters" },
          el("option", { value: "off" }, "The dialogue as written"),
          voices.map((name) => el("option", { selected: name === voice }, name))),
        el("button", {}, "Use"))
      : el("p", { class: "small" }, `The dialogue is as written, since ${voices ? "no model was found" : "the server was started with no model"}.`)),
  ];
}
