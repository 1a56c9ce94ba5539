// What only an exported file has: its bundle, its own text, and the engine in a
// worker. It runs before every other script.

import { $ } from "./dom.js";

const json = $("bundle")?.textContent;

// bundle is {game} or {catalogue}, as the engine would give them, and perhaps weights and a seed.
// It is undefined in a page that is served.
export const bundle = json && JSON.parse(json);

// original is the file, before any script has changed it.
export const original = bundle && `\uFEFF<!doctype html>\n${document.documentElement.outerHTML}`;

// fingerprint is the bundle's FNV-1a hash.
export const fingerprint = new TextEncoder().encode(json)
  .reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n).toString(16);

const trusted = bundle && globalThis.trustedTypes?.createPolicy("worker", { createScriptURL: (url) => url });

// waiting has the function that takes each answer, by its request's id.
const waiting = new Map();
let lastId = 0;
let port = null;

function startWorker() {
  const engine = $("engine").textContent;
  const lastLine = engine.lastIndexOf("\n") + 1;
  const [script, packed] = [engine.slice(0, lastLine), engine.slice(lastLine)];
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(trusted?.createScriptURL(url) ?? url);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => answered(data);
  // The page holds the games, so the next request can go to a fresh worker.
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    port = null;
    const error = `roka could not go on. This file may be damaged, or the browser too old or short of memory. (${event.message})`;
    for (const id of waiting.keys()) answered({ id, error });
  };
  worker.postMessage({ packed, args: bundle.seed ? [bundle.seed] : [] }, [port2]);
  return port1;
}

function answered(answer) {
  $("starting")?.remove();
  waiting.get(answer.id)?.(answer);
  waiting.delete(answer.id);
}

// askWorker resolves to {reply} or {error}. The request and the reply are JSON.
export function askWorker(pattern, request, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const id = ++lastId;
    const cancel = () => {
      port?.postMessage({ id });
      reject(signal.reason);
    };
    signal?.addEventListener("abort", cancel);
    waiting.set(id, (answer) => {
      signal?.removeEventListener("abort", cancel);
      resolve(answer);
    });
    (port ??= startWorker()).postMessage({ id, pattern, request });
  });
}

if (bundle) {
  document.documentElement.classList.toggle("sole", Boolean(bundle.game));
  port = startWorker();
}
