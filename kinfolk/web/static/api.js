// Talking to the server, and saying so when that fails.

import { $, pause } from "./dom.js";

const UNREACHABLE = "The server cannot be reached. Is 'kinfolk serve' still running?";

export class Refusal extends Error {
  constructor(status, why) {
    super(why);
    this.status = status;
  }
}

export async function request(path, { method, body, headers } = {}) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(`/api${path}`, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: { ...(isJson && { "Content-Type": "application/json" }), ...headers },
    body: isJson ? JSON.stringify(body) : body,
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ detail: "The server ran into a fault." }));
  throw new Refusal(response.status, problem.detail);
}

export async function api(path, body, method) {
  const response = await request(path, { body, method });
  return response.status === 204 ? null : response.json();
}

/** The server-sent events of a response, as [name, data]. */
export async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const blocks = (rest + part.value).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks) {
      const [name, data] = block.split("\n").map((line) => line.slice(line.indexOf(" ") + 1));
      yield [name, JSON.parse(data)];
    }
  }
}

export const explained = (error) => (error instanceof Refusal ? error.message : UNREACHABLE);

export function trouble(text) {
  $("#trouble").textContent = text;
  $("#trouble").onclick = () => trouble("");
}

/** An event handler that shows what went wrong, and is not run again while it is running. */
export function handler(work) {
  let isBusy = false;
  return async (event) => {
    event?.preventDefault();
    if (isBusy) return;
    isBusy = true;
    trouble("");
    try {
      await work(event);
    } catch (error) {
      trouble(explained(error));
    } finally {
      isBusy = false;
    }
  };
}

/** Shows some long work as it goes, and resolves when it is done. */
export async function follow(path, show) {
  for (;;) {
    try {
      const news = await api(path);
      if (news.status === "done") return news;
      if (news.status === "failed") throw new Refusal(200, news.detail);
      if ($("#trouble").textContent === UNREACHABLE) trouble("");
      show(news);
    } catch (error) {
      trouble(explained(error));
      if (error instanceof Refusal) return null;
    }
    await pause(300);
  }
}
