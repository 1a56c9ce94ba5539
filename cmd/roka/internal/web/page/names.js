// Reads and rewrites the title and the parent that a ruleset states, which must
// work on a text with mistakes, and makes the names of files.

const STRING = String.raw`"(?:[^"\\\n]|\\.)*"|[“”„‟«»″][^"“”„‟«»″\n]*["“”„‟«»″]`;

// Each pattern passes over comments and other texts, and captures the wanted one.
const after = (keyword) => new RegExp(String.raw`#.*|"""[^]*?"""|\b${keyword}\s*(${STRING})|${STRING}`, "dgi");
const TITLE = after("game");
const PARENT = after("extends");
const ZILLIONS_TITLE = /;.*|\(\s*title\s*("[^"]*")|"[^"]*"/dgi;

const MAX_STEM = 60;

const find = (text, pattern) => [...text.matchAll(pattern)].find((match) => match[1]);
const read = (text, pattern) => find(text, pattern)?.[1].slice(1, -1).replace(/\\(["\\])/g, "$1");

function write(text, pattern, literal) {
  const [start, end] = find(text, pattern)?.indices[1] ?? [];
  return start ? text.slice(0, start) + literal + text.slice(end) : text;
}

export const quoted = (words) => `"${words.replace(/["\\]/g, "\\$&")}"`;

export const isZillions = (file) => /\.zrf$/i.test(file);

export const stemOf = (file) => file.replace(/^<shipped>\/|\.(roka|zrf)$/gi, "");

export const titleOf = ({ file, text }) => read(text, isZillions(file) ? ZILLIONS_TITLE : TITLE) ?? stemOf(file);

export function withTitle({ file, text }, title) {
  if (isZillions(file)) return write(text, ZILLIONS_TITLE, `"${title.replaceAll('"', "'")}"`);
  return find(text, TITLE) ? write(text, TITLE, quoted(title)) : `game ${quoted(title)}\n${text}`;
}

// parentOf returns the name of the file that a text extends, if it extends one.
export const parentOf = (text) => read(text, PARENT)?.replace(/(\.roka)?$/, ".roka");

export const withParent = (text, file) => write(text, PARENT, quoted(stemOf(file)));

// fileFor names a file after a title, with the extension of another.
export function fileFor(title, like) {
  const stem = title.normalize().toLowerCase().replace(/['’]/g, "").match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "game";
  return [...stem].slice(0, MAX_STEM).join("") + (isZillions(like) ? ".zrf" : ".roka");
}
