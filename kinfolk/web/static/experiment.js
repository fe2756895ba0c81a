// Starting an experiment, and waiting for it.

import { api, follow, handler, trouble } from "./api.js";
import { $ } from "./dom.js";

$("#new-experiment")?.addEventListener("submit", handler(async ({ target }) => {
  const form = new FormData(target);
  const numbers = ["runs", "seed", "chapters"].map((name) => [name, Number(form.get(name))]);
  const conditions = form.getAll("conditions");
  if (!conditions.length) return trouble("Tick at least one condition.");
  location.assign(`/experiment/${(await api("/experiments", { conditions, ...Object.fromEntries(numbers) })).id}`);
}));

if ($("#experiment")) {
  const path = `/experiments/${$("#experiment").dataset.id}`;
  $("#delete").onclick = handler(async () => {
    await api(path, undefined, "DELETE");
    location.replace("/experiment");
  });
  const results = await follow(path, ({ done, total }) => {
    if (!total) return;
    $("#stage").textContent = `${done} of ${total} games have been played.`;
    $("#progress").value = done / total;
  });
  if (results) location.reload();
}
