// The page of the book: a numbered entry for each turn, and the one that is still arriving.

import { $, el } from "./dom.js";
import { passage, speech, typeset } from "./passages.js";

const MOST_ENTRIES = 200;

export class Page {
  count = 0;
  #node = $("#page");
  #draft = null;
  #retry;

  constructor(retry) {
    this.#retry = retry;
    this.#node.onscroll = () => this.#sayIfThereIsMore();
    $("#more").onclick = () => this.#node.scrollBy(0, this.#node.clientHeight * 0.85);
  }

  /** From now on, a screen reader says what is added. */
  announce() {
    this.#node.setAttribute("aria-live", "polite");
  }

  begin(line) {
    this.#draft = { node: this.#article(line), shown: 0, passing: null };
  }

  update(name, data) {
    const draft = this.#draft;
    draft.passing?.remove();
    if (name === "passage") {
      draft.node.append(...this.#set([data]));
      draft.shown += 1;
    } else {
      draft.passing = name === "partial" ? speech(data) : el("p", {}, data.cue ?? data.label);
      draft.passing.classList.add("waiting");
      draft.passing.setAttribute("aria-hidden", "true");
      draft.node.append(draft.passing);
    }
    this.#reveal(draft.node);
  }

  abandon() {
    this.#draft?.node.remove();
    this.#draft = null;
  }

  add(entry) {
    if (entry.entry <= this.count) return this.abandon();
    const { node, shown, passing } = this.#draft ?? { node: this.#article(entry.label || entry.line), shown: 0 };
    passing?.remove();
    node.append(...this.#set(entry.passages.slice(shown)));
    [this.count, this.#draft] = [entry.entry, null];
    while (this.#node.children.length > MOST_ENTRIES) this.#node.firstChild.remove();
    this.#reveal(node);
  }

  /** After the buttons below it have changed its height. */
  settle() {
    if (this.#node.lastChild) this.#reveal(this.#node.lastChild);
  }

  #set(passages) {
    return passages.flatMap((given) => passage(given, this.#retry) || []);
  }

  #article(line) {
    return this.#node.appendChild(el("article", {}, line && el("p", { class: "typed" }, typeset(line))));
  }

  /** As far down as it can go without losing the entry's first line. */
  #reveal(article) {
    this.#node.scrollTop = article.offsetTop - 16;
    this.#sayIfThereIsMore();
  }

  #sayIfThereIsMore() {
    const { scrollHeight, scrollTop, clientHeight } = this.#node;
    $("#more").hidden = scrollHeight - scrollTop - clientHeight < 32;
  }
}
