// "My games": the rulesets that the browser keeps. Each has:
//   file, text, created
//   files       the {file, text} that it includes, or extends and holds a copy of
//   playable    the last text with no mistakes
//   deleted     true until it is brought back or purged
//   base        for edits to a served file, the text that they were made to
//   unclaimed   that file's name, if its folder is not known
//   note        for an opened game, the file that it is from
//   guesses     for an opened ruleset, how its encoding was guessed
//
// A game's id never changes. Its file is the name that others extend it by, and
// follows its title. No two games share one, and none has a shipped game's.

import { fileFor, isZillions, parentOf, stemOf, titleOf, withParent } from "./names.js";
import { listed, onChangeElsewhere, restore, store } from "./storage.js";

const PART = "mine";
const VERSION = 1;

// shipped has the names of the shipped games, once main.js has filled it.
export const shipped = new Set();

const changes = new EventTarget();
const announce = () => queueMicrotask(() => changes.dispatchEvent(new Event("change")));
onChangeElsewhere((id, part) => part === PART && announce());

// onGamesChange calls back after any of the games has changed, in any tab.
export const onGamesChange = (changed, signal) => changes.addEventListener("change", changed, { signal });

export const newId = () => `my.${Math.random().toString(36).slice(2, 12)}`;

export function myGame(id) {
  const game = restore(id, PART);
  return game?.version === VERSION ? { ...game, id } : undefined;
}

// myGames lists the games, newest first. The deleted ones are among them.
export const myGames = () =>
  listed().flatMap(({ id, part }) => (part === PART && myGame(id)) || []).sort((a, b) => b.created - a.created);

export function put({ id, files = [], ...game }) {
  announce();
  return store(id, PART, { version: VERSION, created: Date.now(), ...game, files });
}

// freeFile returns a game's file or, if that could be taken for another, one like it.
export function freeFile({ id, file, files = [] }, others = myGames().filter((game) => !game.deleted && game.id !== id)) {
  const taken = new Set([...others, ...files].map((other) => other.file.toLowerCase()));
  const hidesShipped = (stem) => !isZillions(file) && shipped.has(stem.toLowerCase());
  const stem = hidesShipped(stemOf(file)) ? `my-${stemOf(file)}` : stemOf(file);
  for (let n = 1; ; n++) {
    const numbered = n === 1 ? stem : `${stem}-${n}`;
    const free = numbered + file.slice(stemOf(file).length);
    if (!taken.has(free.toLowerCase()) && !hidesShipped(numbered)) return free;
  }
}

// putAs stores a game under a file's name, and reports whether that worked. A
// deleted game gives the name up, and those that extend either game follow it.
export function putAs(game, file) {
  const holder = myGames().find((other) => other.file === file && other.id !== game.id);
  if (holder) putAs(holder, freeFile(holder, myGames()));
  const before = myGame(game.id);
  const follow = (text) => (text && parentOf(text) === before.file ? withParent(text, file) : text);
  for (const child of before && before.file !== file ? childrenOf(before) : []) {
    const files = child.files.map((held) => ({ ...held, text: follow(held.text) }));
    put({ ...child, text: follow(child.text), playable: follow(child.playable), files });
  }
  return put({ ...game, file });
}

// add keeps another game, and returns it.
export function add(game) {
  const id = newId();
  putAs({ ...game, id }, freeFile({ ...game, id }));
  return myGame(id);
}

// setText gives a game another text, and so perhaps another title.
export function setText(game, text) {
  const title = titleOf({ ...game, text });
  putAs({ ...game, text }, freeFile(title === titleOf(game) ? game : { ...game, file: fileFor(title, game.file) }));
}

// childrenOf lists the games that extend one, unless they hold a copy of their own.
export const childrenOf = ({ id, file }) =>
  myGames().filter((game) => game.id !== id && !game.files.some((held) => held.file === file) &&
    [game, ...game.files].some(({ text }) => parentOf(text) === file));

// filesOf returns all that a game needs but the shipped games: the files that it
// holds, and the games that it descends from.
export function filesOf({ text, files = [] }) {
  const needed = [...files];
  const seen = new Set();
  for (let file = parentOf(text); file && !seen.has(file); ) {
    seen.add(file);
    const held = needed.find((other) => other.file === file);
    const parent = held ?? myGames().find((game) => game.file === file);
    if (parent && !held) needed.push({ file, text: parent.text }, ...parent.files);
    file = parent && parentOf(parent.text);
  }
  return needed;
}

// forget drops a game's text. Those that extend it keep a copy.
export function forget(game) {
  const children = childrenOf(game);
  store(game.id, PART, null);
  announce();
  for (const child of children) put({ ...child, files: [...child.files, { file: game.file, text: game.text }, ...game.files] });
}

// purge drops a game and its moves for good.
export function purge(game) {
  for (const [part] of partsOf(game.id)) store(game.id, part, null);
  forget(game);
}

// partsOf lists what is stored under an id beside a text, as [part, value].
export const partsOf = (id) =>
  listed().filter((key) => key.id === id && key.part !== PART).map(({ part }) => [part, restore(id, part)]);
