// The line that is typed: its history, and completing its last word.

import { $, el, fill, pause } from "./dom.js";

const MOST_OFFERED = 6;
const MOST_REMEMBERED = 200;

export class Prompt {
  #input = $("#line");
  #list = $("#completions");
  #history = [];
  #back = 0;
  #unsent = "";
  #offered = [];
  #picked = -1;

  /** `complete` gives whole lines for a text. */
  constructor(send, complete) {
    $("#prompt").onsubmit = (event) => {
      event.preventDefault();
      if (this.#picked >= 0) this.#accept(this.#picked);
      else if (this.#input.value.trim()) send(this.#input.value);
    };
    this.#input.onkeydown = (event) => this.#press(event);
    this.#input.onblur = () => this.#offer([]);
    this.#input.oninput = async () => {
      const text = this.#input.value;
      const isCurrent = () => text === this.#input.value && document.activeElement === this.#input;
      this.#offer([]);
      await pause(150);
      if (!text.trim() || text.length > 240 || !isCurrent()) return;
      const lines = await complete(text).catch(() => []);
      if (isCurrent()) this.#offer(lines.filter((line) => line.trim() !== text.trim()));
    };
  }

  remember(line) {
    if (line && line !== this.#history.at(-1)) this.#history = [...this.#history, line].slice(-MOST_REMEMBERED);
  }

  /** Empties the box, if it holds this line. */
  take(line) {
    if (this.#input.value === line) this.#input.value = "";
    this.#back = 0;
    this.#offer([]);
  }

  giveBack(line) {
    this.#input.value = [this.#input.value, line].filter(Boolean).join(". ");
  }

  /** Tab completes only while something is offered, so that it can always leave the box. */
  #press(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const count = this.#offered.length;
    if (event.key === "Escape") return this.#offer([]);
    if (event.key === "Tab" && !event.shiftKey && count) this.#accept(Math.max(0, this.#picked));
    else if (step && count) this.#offer(this.#offered, (Math.max(this.#picked, step > 0 ? -1 : 0) + step + count) % count);
    else if (step) this.#recall(this.#back - step);
    else return;
    event.preventDefault();
  }

  #recall(back) {
    if (back < 0 || back > this.#history.length) return;
    if (!this.#back) this.#unsent = this.#input.value;
    this.#back = back;
    this.#input.value = back ? this.#history.at(-back) : this.#unsent;
  }

  #accept(at) {
    this.#input.value = this.#offered[at];
    this.#input.oninput();
  }

  #offer(lines, picked = -1) {
    [this.#offered, this.#picked] = [lines.slice(0, MOST_OFFERED), picked];
    fill(this.#list, this.#offered.map((line, at) => el("li", {
      id: `completion-${at}`,
      role: "option",
      "aria-selected": String(at === picked),
      onmousedown: (event) => {
        event.preventDefault();
        this.#accept(at);
      },
    }, line)));
    this.#list.hidden = !lines.length;
    this.#input.setAttribute("aria-expanded", String(lines.length > 0));
    if (picked < 0) this.#input.removeAttribute("aria-activedescendant");
    else this.#input.setAttribute("aria-activedescendant", `completion-${picked}`);
  }
}
