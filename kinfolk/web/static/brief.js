// Writing a brief, and checking how it was read before it is run.

import { api, handler } from "./api.js";
import { $, button, capital, el, fill } from "./dom.js";

const editor = $("#editor");
const TEXTS = ["world_description", "proposed_change"];
const FEELINGS = { most: "feel it most", hardly: "hardly feel it", contrary: "the opposite" };
const NUMBERS = { population: 25, duration_days: 90 };

/** The preset that is loaded. Its other keys are kept for as long as its words are. */
let preset = {};
let blueprint = null;
/** A model's reading may come back after the brief has been edited, and is then dropped. */
let edits = 0;
/** The last answers that were given, and the words that they were about. */
let answered = {};
let hasUnusedAnswers = false;

const field = (label, attributes) => el("label", {}, label, el("input", attributes));
const wordsOf = ({ population, duration_days: days, ...words }) => JSON.stringify(words);
const usesTheModel = () => Boolean(editor.elements.model?.checked);

function addSegment({ name = "", description = "", count = "" } = {}) {
  const row = el("div", { class: "row segment" },
    field("Group", { value: name, required: true, placeholder: "Pensioners" }),
    field("What they are like", { value: description, placeholder: "On a tight budget." }),
    field("How many", { value: count, type: "number", min: 0, placeholder: "A share" }),
    button("Remove", () => {
      row.remove();
      $("#add-segment").focus();
      editor.oninput();
    }));
  return $("#segments").appendChild(row);
}

function brief() {
  const value = (name) => editor.elements[name].value.trim();
  const isThePreset = TEXTS.every((name) => value(name) === (preset[name] ?? ""));
  const known = isThePreset ? preset : {};
  return {
    ...known,
    ...Object.fromEntries(TEXTS.map((name) => [name, value(name)])),
    ...Object.fromEntries(Object.keys(NUMBERS).map((name) => [name, Number(value(name))])),
    rules_or_context: value("rules_or_context").split("\n").filter((line) => line.trim()),
    target_segments: [...$("#segments").children].map((row) => {
      const [name, description, count] = [...row.querySelectorAll("input")].map((input) => input.value.trim());
      const written = known.target_segments?.find((s) => s.name === name && s.description === description);
      return { ...written, name, description, count: count ? Number(count) : null };
    }),
  };
}

async function read(wanted) {
  const mine = ++edits;
  const { reading, gist, unread, notes, answers, ...found } = await api("/reading", wanted);
  if (mine !== edits) return;
  blueprint = found.blueprint;
  fill($("#verdict-on-reading"),
    gist.length > 0 && el("p", {}, gist),
    reading.length
      ? el("ul", {}, reading.map((words) => el("li", {}, capital(words))))
      : el("p", { class: "bad" }, "The change could not be read as better or worse. Answer these, or there will be no verdict."),
    reading.length > 0 && unread.map((words) => el("p", { class: "small" }, `Could not be read: ${words}.`)),
    notes.slice(-1).filter((note) => note.includes("failed")).map((note) => el("p", { class: "small" }, note)));
  $("#correcting").open = !reading.length;
  $("#reading").hidden = false;
  $("#reading").focus();
  askAbout(reading.length || wanted.correction ? answers : { ...answers, life: "worse" });
}

function askAbout(answers) {
  const { life, by, price } = $("#correction").elements;
  [life.value, by.value, price.value] = [answers.life, answers.by, Number((100 * answers.price).toFixed(2))];
  fill($("#feeling"), blueprint.target_segments.map(({ name }) => el("label", {}, name,
    el("select", { "data-segment": name },
      el("option", { value: "" }, "feel it"),
      Object.entries(FEELINGS).map(([value, words]) => el("option", { value, selected: answers[value].includes(name) }, words))))));
  hasUnusedAnswers = false;
}

editor.oninput = () => {
  edits += 1;
  $("#reading").hidden = true;
};

editor.onsubmit = handler(async () => {
  const chief = $(".chief", editor);
  chief.textContent = usesTheModel() ? "The model is reading it…" : "Reading…";
  const correction = answered.words === wordsOf(brief()) ? answered.correction : null;
  await read({ brief: brief(), correction, model: usesTheModel() }).finally(() => {
    chief.textContent = "Read it";
  });
});

function useTheAnswers() {
  const { life, by, price } = $("#correction").elements;
  const those = (way) => [...$("#feeling").querySelectorAll("select")]
    .filter((select) => select.value === way).map((select) => select.dataset.segment);
  const groups = Object.keys(FEELINGS).map((way) => [way, those(way)]);
  const correction = { life: life.value, by: by.value, price: price.value / 100, ...Object.fromEntries(groups) };
  answered = { words: wordsOf(brief()), correction };
  return read({ brief: blueprint, correction });
}

$("#correction").onsubmit = handler(useTheAnswers);
$("#correction").oninput = () => {
  hasUnusedAnswers = true;
};

$("#run").onclick = handler(async () => {
  if (hasUnusedAnswers) await useTheAnswers();
  const pace = Math.min(0.25, 25 / blueprint.duration_days);
  const { id } = await api(`/simulate?${new URLSearchParams({ pace, model: usesTheModel() })}`, blueprint);
  location.assign(`/what-ifs/${id}`);
});

$("#add-segment").onclick = () => $("input", addSegment()).focus();

for (const remove of document.querySelectorAll("[data-delete]")) {
  remove.onclick = handler(async () => {
    if (!confirm("This run will be gone for good.")) return;
    await api(`/simulation/${remove.dataset.delete}`, undefined, "DELETE");
    remove.closest("li").remove();
  });
}

for (const card of document.querySelectorAll("[data-preset]")) {
  card.onclick = handler(async () => {
    preset = (await api("/presets"))[card.dataset.preset];
    for (const name of TEXTS) editor.elements[name].value = preset[name] ?? "";
    for (const [name, usual] of Object.entries(NUMBERS)) editor.elements[name].value = preset[name] ?? usual;
    editor.elements.rules_or_context.value = preset.rules_or_context.join("\n");
    $("#segments").replaceChildren();
    preset.target_segments?.forEach((segment) => addSegment(segment));
    await read({ brief: brief() });
  });
}
