// A finished what-if: forking it, and interviews.

import { api, handler } from "./api.js";
import { fork, id } from "./change_dialog.js";
import { $, el } from "./dom.js";

const form = $("#asking");

async function ask(question) {
  const { name, answer, by } = await api(`/simulation/${id}/interview`, { name: form.elements.name.value, question });
  $("#answers").append(
    el("p", { class: "soft" }, el("em", {}, question)),
    el("blockquote", { class: "k0" }, el("strong", {}, `${name}: `), el("span", {}, `“${answer}”`), by === "model" && " ~"));
  form.elements.question.value = "";
}

$("#fork").onclick = () => fork((forked) => location.assign(`/what-ifs/${forked}`));
form.onsubmit = handler(() => ask(form.elements.question.value));
for (const chip of form.querySelectorAll("[data-question]")) chip.onclick = handler(() => ask(chip.textContent));
