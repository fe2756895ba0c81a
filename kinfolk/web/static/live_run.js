// A what-if as it runs.

import { api, follow, handler } from "./api.js";
import { askForAChange, closed, fork, id } from "./change_dialog.js";
import { $, capital, el, fill, lineBetween, meter, ring, shape } from "./dom.js";

const STAGES = {
  Days: "Running it again with other seeds",
  Seeds: "Running it again with other seeds",
  Remedies: "Trying remedies",
  Wording: "The model is wording the report",
};
const named = (metric) => capital(metric.replaceAll("_", " "));
const steer = (order) => api(`/simulation/${id}/days/${order}`, undefined, "POST");
let isPaused = false;

function show({ status, stage, done, total, live }) {
  isPaused = status === "paused";
  $("#pause").textContent = isPaused ? "Go on" : "Pause";
  for (const name of ["#pause", "#inject", "#stop"]) $(name).disabled = !live || Boolean(stage);
  if (!live) return;
  $("#stage").textContent = stage ? `${STAGES[stage]}.` : `Day ${live.day} of ${live.days}${isPaused ? ", paused" : ""}.`;
  $("#progress").value = stage ? done / (total || 1) : live.day / live.days;
  $("#injected").textContent = live.injected.map(({ day, words }) => `Day ${day}: ${words}.`).join(" ");
  const segments = Object.keys(live.series);
  const colour = (segment) => (segments.includes(segment) ? `k${segments.indexOf(segment) % 8}` : "soft");
  fill($("#legend"), segments.map((segment) => el("li", { class: colour(segment) }, segment)));
  drawChart(live, colour);
  drawGraph(live.graph, colour);
  fill($("#metrics"), el("div", { class: "meters" },
    Object.entries(live.shares).map(([name, share]) =>
      meter(capital(name), share, `${Math.round(100 * share)}%`, { adopted: "good", rejected: "bad" }[name] ?? "soft")),
    el("br"),
    Object.entries(live.metrics).reverse().map(([name, value]) => meter(named(name), value, value.toFixed(2), ""))));
  fill($("#feed"), live.feed.slice(0, 6).map(({ day, name, segment, words }) => (name
    ? el("blockquote", { class: colour(segment) }, el("span", {}, `“${words}” `), el("span", { class: "small" }, `${name}, day ${day}`))
    : el("p", {}, el("strong", {}, `Day ${day}: ${words}.`)))));
}

function drawChart({ metric, series, days, injected }, colour) {
  const x = (day) => (100 * day) / days;
  $("#charted").textContent = `${named(metric)}, group by group`;
  fill($("#chart"), el("div", { class: "chart", role: "img", "aria-label": `${named(metric)}, day by day` },
    shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      [0, 50, 100].map((y) => lineBetween([0, y], [100, y], { class: "grid" })),
      injected.map(({ day }) => lineBetween([x(day), 0], [x(day), 100], { class: "zero" })),
      Object.entries(series).map(([segment, points]) => shape("polyline", {
        class: colour(segment),
        points: points.map(([day, value]) => `${x(day)},${100 - 100 * value}`).join(" "),
      }))),
    [1, 0.5, 0].map((level) => el("span", { class: "axis y", style: `top: ${100 - 100 * level}%` }, String(level))),
    el("span", { class: "axis x" }, "Day 0"),
    el("span", { class: "axis x", style: "right: 0" }, String(days))));
}

function drawGraph({ citizens, ties }, colour) {
  const points = ring(citizens.length, 45);
  fill($("#graph"), shape("svg", { class: "web", viewBox: "0 0 100 100", role: "img", "aria-label": "Friendships, coloured by group" },
    ties.map(([one, other, trust]) => lineBetween(points[one], points[other], { class: "soft", "stroke-width": 0.05 + 0.5 * trust * trust })),
    citizens.map(({ name, segment, status }, at) => shape("circle", {
      class: colour(segment),
      cx: points[at][0],
      cy: points[at][1],
      r: 2.4,
      style: status === "rejected" && "fill: var(--card); stroke: currentColor; stroke-width: .8",
    }, shape("title", {}, `${name}: ${status}`)))));
}

$("#pause").onclick = handler(() => steer(isPaused ? "resume" : "pause"));
$("#stop").onclick = handler(() => steer("stop"));
/** The days stand still while a change is being chosen. */
const meanwhile = (ask) => handler(async () => {
  const isGoing = !isPaused && !$("#pause").disabled;
  if (isGoing) await steer("pause");
  ask();
  await closed();
  if (isGoing) await steer("resume");
});

$("#inject").onclick = meanwhile(() => askForAChange("Inject a change, from tomorrow", false, async (change) => {
  await api(`/simulation/${id}/inject`, { change });
  fill($("#said"), "It comes in tomorrow.");
}));
$("#fork").onclick = meanwhile(() => fork((forked) =>
  fill($("#said"), "The fork is running beside this. ", el("a", { href: `/what-ifs/${forked}` }, "Watch it"))));

if (await follow(`/simulation/${id}`, show)) {
  await closed();
  const parent = $("#run").dataset.parent;
  const isComparable = parent && (await api("/simulations")).some((run) => run.id === parent && run.status === "done");
  location.replace(isComparable ? `/what-ifs/${parent}/compare/${id}` : `/what-ifs/${id}`);
} else {
  $("#stage").textContent = "This run is over, and was not kept. One that is unfinished ends with the server.";
  for (const control of document.querySelectorAll(".tools button")) control.disabled = true;
}
