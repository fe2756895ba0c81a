// Asking for a change, to fork a run with or to inject into it.

import { api, explained, handler } from "./api.js";
import { $ } from "./dom.js";

const dialog = $("#change");
const { day, change } = $("form", dialog).elements;

export const id = $("#run").dataset.id;

/** Resolves once the dialog is shut. */
export const closed = () => new Promise((resolve) => {
  if (dialog.open) dialog.addEventListener("close", resolve, { once: true });
  else resolve();
});

export function askForAChange(title, hasADay, work) {
  $("h2", dialog).textContent = title;
  $("[role=alert]", dialog).textContent = "";
  $("#change-day").hidden = day.disabled = !hasADay;
  $("form", dialog).onsubmit = handler(async () => {
    try {
      await work(change.value, Number(day.value));
      dialog.close();
    } catch (error) {
      $("[role=alert]", dialog).textContent = explained(error);
    }
  });
  dialog.showModal();
}

export const fork = (then) => askForAChange("Fork", true, async (changes, from) =>
  then((await api(`/simulation/${id}/fork`, { day: from, changes })).id));

$("[data-close]", dialog).onclick = () => dialog.close();
for (const chip of dialog.querySelectorAll("[data-ready]")) {
  chip.onclick = () => {
    change.value = chip.dataset.ready;
  };
}

$("#delete").onclick = handler(async () => {
  if (!confirm("This run will be gone for good.")) return;
  await api(`/simulation/${id}`, undefined, "DELETE");
  location.replace("/what-ifs");
});
