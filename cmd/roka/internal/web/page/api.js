// Calls to the server. While it is away or busy, a call waits and tries again.

import { $ } from "./dom.js";

const RETRY_MS = 1000;
const BUSY = 503;

// ServerError is the server's answer to a request that it will not carry out.
export class ServerError extends Error {}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function call(path, options) {
  for (;;) {
    const answer = await attempt(path, options);
    options.signal?.throwIfAborted();
    $("offline").hidden = answer !== null;
    if (answer?.ok) return answer.body;
    if (answer && answer.status !== BUSY) throw new ServerError(answer.body.error);
    await sleep(RETRY_MS);
  }
}

// attempt resolves to null if the server cannot be reached.
async function attempt(path, options) {
  try {
    const response = await fetch(path, options);
    return { ok: response.ok, status: response.status, body: await response.json() };
  } catch {
    return null;
  }
}

export const getGallery = () => call("/api/games", {});

export const getGame = (name, signal) => call(`/api/games/${encodeURIComponent(name)}`, { signal });

const post = (path, request, signal) =>
  call(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request), signal });

export const postPlay = (request, signal) => post("/api/table", request, signal);

export const postValues = (request, signal) => post("/api/values", request, signal);
