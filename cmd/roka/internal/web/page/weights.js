// What the trained computer has learnt. Weights are {name, id, content, sentence}, as in
// api/weights.go. They are too large for local storage, so IndexedDB keeps them, with a
// version and "replaces": the id of any from the command line that they took the place of.

import { getWeights, storagePrefix } from "./api.js";

const VERSION = 1;
const STORE = "weights";

// given is what the command line gave, and own what was trained or opened in the page, by name.
let given = null;
const own = new Map();

const tabs = new BroadcastChannel(`${storagePrefix}roka/${STORE}`);
tabs.onmessage = ({ data: name }) => own.delete(name) && loadWeights(name);

let database;

// transact resolves to the result of use(store), once that is on disk.
async function transact(mode, use) {
  database ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open(`${storagePrefix}roka`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "name" });
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  const transaction = (await database).transaction(STORE, mode);
  const request = use(transaction.objectStore(STORE));
  await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
  return request.result;
}

// change reports whether the storage took a change. It may be full or turned off.
async function change(name, use) {
  const done = await transact("readwrite", use).then(() => true, () => false);
  if (done) tabs.postMessage(name);
  return done;
}

const givenFor = (name) => (given?.name === name ? given : undefined);

export async function loadGivenWeights(signal) {
  given = await getWeights(signal);
}

// loadWeights makes any that are stored under a name known to weightsNamed.
export async function loadWeights(name) {
  const stored = own.has(name) || (await transact("readonly", (store) => store.get(name)).catch(() => {}));
  if (!own.has(name)) own.set(name, stored?.version === VERSION ? stored : undefined);
}

// weightsNamed returns the page's own, unless the command line has given others since.
export function weightsNamed(name) {
  const [mine, theirs] = [own.get(name), givenFor(name)];
  return theirs && theirs.id !== mine?.replaces ? theirs : mine;
}

// keepWeights uses some weights from now on. If they cannot be stored, it marks them as unsaved.
export async function keepWeights(weights) {
  const record = { ...weights, version: VERSION, replaces: givenFor(weights.name)?.id };
  const stored = await change(record.name, (store) => store.put(record));
  own.set(record.name, { ...record, unsaved: !stored });
}

export async function forgetWeights(name) {
  await change(name, (store) => store.delete(name));
  own.delete(name);
}

export const isGiven = (weights) => weights === given;

export const isTrained = (player) => player.startsWith("trained");

addEventListener("beforeunload", (event) => [...own.values()].some((weights) => weights?.unsaved) && event.preventDefault());
