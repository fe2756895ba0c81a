// The margin's tabs. On a narrow screen it is shut until one is tapped.

import { api, handler } from "./api.js";
import * as branches from "./branches.js";
import { $, fill } from "./dom.js";
import * as panels from "./panels.js";

const PANELS = { ...panels, ...branches };
const narrow = matchMedia("(max-width: 52rem)");

export class Margin {
  #node = $("#panel");
  #tabs = [...$("#tabs").children];
  #game;
  #name;
  #shown;

  constructor(game) {
    this.#game = game;
    const open = (name) => handler(() => {
      this.#choose(name);
      return this.refresh();
    })();
    for (const tab of this.#tabs) {
      const name = tab.dataset.panel;
      tab.onclick = () => open(narrow.matches && name === this.#name ? null : name);
    }
    narrow.onchange = () => open(narrow.matches ? null : "here");
    this.#choose(narrow.matches ? null : "here");
  }

  /** So that the answer to a tap is not hidden behind it. */
  makeWay() {
    if (narrow.matches) this.#choose(null);
  }

  /** What was unfolded stays so. */
  async refresh(here) {
    const name = this.#name;
    if (!name) return;
    const data = (name === "here" && here) || await api(`${this.#game.path}/panels/${name}`);
    if (name !== this.#name || JSON.stringify(data) === this.#shown) return;
    this.#shown = JSON.stringify(data);
    const unfolded = [...this.#node.querySelectorAll("details[open]")].map((fold) => fold.dataset.key);
    const hadFocus = this.#node.contains(document.activeElement);
    fill(this.#node, PANELS[name](data, this.#game));
    for (const fold of this.#node.querySelectorAll("details")) fold.open = unfolded.includes(fold.dataset.key);
    if (hadFocus) this.#node.focus({ preventScroll: true });
  }

  #choose(name) {
    const wasWithin = this.#node.contains(document.activeElement);
    [this.#name, this.#shown] = [name, null];
    this.#node.hidden = !name;
    this.#node.replaceChildren();
    for (const tab of this.#tabs) {
      tab.setAttribute("aria-pressed", String(tab.dataset.panel === name));
      if (tab.dataset.panel === name) this.#node.setAttribute("aria-label", tab.textContent);
    }
    if (wasWithin && !name) $("#page").focus();
  }
}
