// Calls to the engine: the server, or in an exported file a worker. While the
// server is away or busy, a call waits and tries again.

import { $ } from "./dom.js";
import { askWorker, bundle, fingerprint, original } from "./exported.js";

const RETRY_MS = 1000;
const BUSY = 503;

// ServerError is the engine's answer to a request that it will not carry out.
export class ServerError extends Error {}

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// soleGame names the game of a file that was exported for one game.
export const soleGame = bundle?.game?.name ?? "";

// storagePrefix keeps apart what such files store, since those on a disk may share one storage.
export const storagePrefix = soleGame && `${fingerprint}/`;

export async function getGame(name, signal) {
  if (soleGame) return bundle.game;
  return bundle ? callWorker("GET /api/games/{name}", name, signal) : callServer(`/api/games/${encodeURIComponent(name)}`, { signal });
}

// getWeights resolves to those that the command line gave, if it gave any.
export const getWeights = (signal) => (bundle ? bundle.weights : post("weights", {}, signal));

// post sends a request to one of the routes, such as "table".
export async function post(route, request, signal) {
  if (bundle?.[route]) return bundle[route];
  if (bundle) return callWorker(`POST /api/${route}`, request, signal);
  return callServer(`/api/${route}`, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(request), signal });
}

export const postPlay = (request, signal) => post("table", request, signal);

export const postValues = (request, signal) => post("values", request, signal);

// getExport resolves to the HTML of an exported file, with any bundle.
export const getExport = async () => original ?? post("export", {});

async function callWorker(pattern, request, signal) {
  const { reply, error } = await askWorker(pattern, JSON.stringify(request), signal);
  if (error) throw new ServerError(error);
  return JSON.parse(reply);
}

async function callServer(path, options) {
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
