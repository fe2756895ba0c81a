// Playing: sending a line exactly once, and keeping the page level with the game.

import { Refusal, api, events, explained, handler, request, trouble } from "./api.js";
import { $, button, el, fill, pause } from "./dom.js";
import { Margin } from "./margin.js";
import { Page } from "./page.js";
import { colourOf, typeset } from "./passages.js";
import { Prompt } from "./prompt.js";

const TRIES = 40;
const DOUBLE_TAP = 350;

const game = { path: "", story: $("#book").dataset.story, play, beginAgain };
const page = new Page(() => play("retry", "Retry"));
const margin = new Margin(game);
const prompt = new Prompt(play, (text) => api(`${game.path}/completions?${new URLSearchParams({ text })}`));
const otherTabs = new BroadcastChannel("kinfolk");

let choices = [];
let queue = Promise.resolve();
let waiting = null;
let failures = 0;

/** One thing at a time, so that no entry is added in the middle of another. */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

async function catchUp() {
  const { entries, here } = await api(`${game.path}?after=${page.count}`);
  entries.forEach(show);
  setDock(here);
  await margin.refresh(here);
  if (entries.length) page.settle();
}

function show(entry) {
  page.add(entry);
  if (!entry.label) prompt.remember(entry.line);
  choices = entry.choices;
}

function setDock({ room, when, crisis, ended, table, exits }) {
  fill($("#running-head"), [when, room].filter(Boolean).join(" · "),
    crisis && el("span", { class: "bad" }, " · a crisis"));
  fill($("#table"), table && [
    el("p", {}, typeset(table.figure.title)),
    el("p", { class: "voters" }, table.figure.rows.map(({ who, name, note, value }) => el("span", {},
      el("span", { class: `speaker ${colourOf(who)}` }, name), " ",
      el("span", { class: value < 0 ? "bad" : "good" }, note)))),
  ]);
  const focused = $("#choices").contains(document.activeElement) && document.activeElement.textContent;
  const isAWay = ({ line }) => /^go |^wait$/.test(line);
  const isAsked = choices.some(({ line }) => /^(yes|\d+)$/.test(line));
  const ways = isAsked || !exits.length ? [] : [...exits, { label: "Wait", line: "wait" }];
  const offer = ({ label, line }, shown = label) => button(typeset(shown), () => play(line, label), { title: shown !== label && label });
  fill($("#choices"),
    choices.filter((choice) => !(ways.length && isAWay(choice))).map((choice) => offer(choice)),
    ways.length > 0 && el("div", { class: "ways" }, ways.map((way) => offer(way, way.room))),
    ended && [
      button("Read the report", () => location.assign(`${game.path}/report`)),
      button("New game", handler(beginAgain)),
    ]);
  $("#choices").scrollTop = 0;
  $("#choices").classList.toggle("numbered", Boolean(table) && !isAsked);
  markHiddenChoices();
  // Never to some other choice, which a second Enter would play unread.
  const same = [...$("#choices").querySelectorAll("button")].find((choice) => choice.textContent === focused);
  if (focused) (same ?? $("#choices")).focus({ preventScroll: true });
}

function markHiddenChoices() {
  const box = $("#choices");
  box.classList.toggle("goes-on", box.scrollHeight - box.scrollTop - box.clientHeight > 4);
}

/** Resolves to whether it was played. A line typed ahead waits for the one before to succeed. */
function play(line, label = "", name = "") {
  if (waiting && (label || waiting === line)) return Promise.resolve(false);
  const failuresThen = failures;
  waiting = line;
  prompt.take(line);
  margin.makeWay();
  $("#book").setAttribute("data-busy", "");
  return inTurn(async () => {
    let isPlayed = false;
    try {
      if (failures > failuresThen) throw new Refusal(409, $("#trouble").textContent);
      trouble("");
      page.begin(label || `${line} ${name}`.trim());
      show(await send({ line, label, name, after: page.count, key: crypto.getRandomValues(new Uint32Array(3)).join("-") }));
      isPlayed = true;
      otherTabs.postMessage(game.path);
    } catch (error) {
      failures += 1;
      page.abandon();
      if (!label && !name) prompt.giveBack(line);
      trouble(explained(error));
    }
    [$("#stop").hidden, $("#send").hidden] = [true, false];
    await catchUp().catch((error) => trouble(explained(error)));
    page.settle();
    if (waiting === line) waiting = null;
    if (!waiting) $("#book").removeAttribute("data-busy");
    return isPlayed;
  });
}

/** If the connection drops, it asks again. The key keeps the line from being played twice. */
async function send(body) {
  for (let tried = 1; ; tried++) {
    try {
      const headers = tried === 1 ? { Accept: "text/event-stream" } : {};
      const response = await request(`${game.path}/turns`, { body, headers });
      if (tried > 1) {
        const entry = await response.json();
        trouble("");
        return entry;
      }
      for await (const [name, data] of events(response)) {
        if (name === "turn") return data;
        if (name !== "passage") [$("#stop").hidden, $("#send").hidden] = [false, true];
        page.update(name, data);
      }
    } catch (error) {
      if (error instanceof Refusal || tried >= TRIES) throw error;
      trouble("The connection has dropped. Trying again.");
      await pause(500);
    }
  }
}

async function beginAgain() {
  location.assign(`/?game=${(await api("/games", {})).id}`);
}

async function open() {
  const named = new URLSearchParams(location.search).get("game");
  const id = named ?? (await api("/games", { resume: true })).id;
  game.path = `/games/${encodeURIComponent(id)}`;
  history.replaceState(null, "", `/?game=${encodeURIComponent(id)}`);
  try {
    await catchUp();
  } catch (error) {
    if (named && error.status === 404) return location.replace("/");
    throw error;
  }
  page.announce();
  if (matchMedia("(pointer: fine)").matches) $("#line").focus();
}

const stop = handler(() => api(`${game.path}/stop`, undefined, "POST"));
const look = () => game.path && inTurn(catchUp).catch(() => {});
let lastTap = -DOUBLE_TAP;

$("#stop").onclick = stop;
$("#choices").onscroll = markHiddenChoices;
new ResizeObserver(markHiddenChoices).observe($("#choices"));
addEventListener("keydown", ({ key }) => key === "Escape" && !$("#stop").hidden && stop());
// The second half of a double click would land on whatever has taken the first one's place.
$("#choices").addEventListener("click", (event) => {
  if (event.detail > 1 && event.timeStamp - lastTap < DOUBLE_TAP) event.stopPropagation();
  lastTap = event.timeStamp;
}, true);
otherTabs.onmessage = ({ data }) => data === game.path && look();
document.addEventListener("visibilitychange", () => document.hidden || look());
inTurn(handler(open));
