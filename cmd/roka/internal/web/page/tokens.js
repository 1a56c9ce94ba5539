// Cuts a ruleset into tokens, well enough to colour it and to find its
// settings. Only the server decides what a ruleset means.

const KINDS = ["comment", "string", "cell", "number", "word", "end", "space", "sign"];
const TOKEN = /(#.*)|("""[^]*?(?:"""|$)|"(?:[^"\\\n]|\\.?)*"?|[“„«][^"“”«»\n]*["“”»]?)|([a-z]\d+(?![\p{L}\p{N}_]))|(\d+(?:x\d+)?)|([\p{L}_][\p{L}\p{M}\p{N}_]*)|([\n;])|([^\S\n]+)|([^])/giu;

const words = (list) => new Set(list.split(" "));
const STATEMENTS = words(
  "game version about board setup setting zone condition rule player neutral piece wins loses draws forbid passes " +
    "keeps returns without rename marker counter clock test starts faces moves die dice trait colour color notation family also notes for",
);
const JOINERS = words("then else when or and not no in except fill to on from over through within against exactly by as if at extends must chain");

// tokens returns [{kind, text, start}], which together hold the whole source.
// The first word of a statement is of the kind "statement".
export function tokens(source) {
  let leading = true;
  return Array.from(source.matchAll(TOKEN), (match) => {
    const text = match[0];
    let kind = KINDS[match.indexOf(text, 1) - 1];
    if (kind === "word" && leading && STATEMENTS.has(text.toLowerCase())) kind = "statement";
    if (kind === "word" && JOINERS.has(text.toLowerCase())) kind = "joiner";
    if (kind !== "space") leading = kind === "end" || text === "{" || text === "}";
    return { kind, text, start: match.index };
  });
}

const ZILLIONS_KINDS = ["comment", "string", "statement", "space", "sign", "word"];
const ZILLIONS_TOKEN = /(;.*)|("[^"]*"?)|((?<=\()[^\s()";]+)|(\s+)|([()])|([^\s()";]+)/g;

// zillionsTokens is tokens for a Zillions file, where the head of a list stands out.
export const zillionsTokens = (source) =>
  Array.from(source.matchAll(ZILLIONS_TOKEN), (match) => ({ kind: ZILLIONS_KINDS[match.indexOf(match[0], 1) - 1], text: match[0] }));

export const folded = (name) => name.normalize().toLowerCase();

// A line that starts with one of these goes on from the line before.
const CONTINUERS = words("then else when or and in except fill to on from over through within against exactly by as");

// statements returns each statement's tokens, without blanks and comments.
function statements(source) {
  const code = tokens(source).filter(({ kind }) => kind !== "space" && kind !== "comment");
  const closers = new Map();
  const open = [];
  for (const { text, start } of code) {
    if (text === "(") open.push(start);
    else if (text === ")") closers.set(open.pop(), start);
    else if (text === "{" || text === "}") open.length = 0;
  }
  const all = [[]];
  let [enclosedUntil, newline] = [-1, false];
  for (const token of code) {
    const { kind, text, start } = token;
    const ends = [";", "{", "}"].includes(text);
    if (ends || (newline && kind !== "end" && start > enclosedUntil && !CONTINUERS.has(folded(text)))) all.push([]);
    if (!ends && kind !== "end") all.at(-1).push(token);
    newline = text === "\n";
    enclosedUntil = Math.max(enclosedUntil, closers.get(start) ?? -1);
  }
  return all;
}

const endOf = ({ start, text }) => start + text.length;

// spell writes some tokens on one line.
const spell = (some) => some.map((token, i) => (i > 0 && token.start > endOf(some[i - 1]) ? " " : "") + token.text).join("");

// settingsIn reads each `setting NAME = VALUE from LEAST to MOST else FALLBACK`, whatever
// mistakes the source has. Start and end enclose all from the = to the value's end.
export function settingsIn(source) {
  return statements(source).flatMap(([keyword, name, equals, ...rest]) => {
    if (equals?.text !== "=" || folded(keyword.text) !== "setting") return [];
    const cut = rest.findIndex(({ text }) => /^(from|else)$/i.test(text));
    const value = rest.splice(0, cut < 0 ? rest.length : cut);
    const [least, most] = /^from (-?\d+) to (-?\d+)(?= else|$)/i.exec(spell(rest))?.slice(1).map(Number) ?? [];
    const fallback = /else (\S+)$/i.exec(spell(rest))?.[1];
    return { name: name.text, value: spell(value), least, most, fallback, start: endOf(equals), end: endOf(value.at(-1) ?? equals) };
  });
}

export const settingIn = (source, name) => settingsIn(source).find((setting) => folded(setting.name) === folded(name));

// withSetting returns a source in which a setting has another value. One that
// the source only inherits is added at its end.
export function withSetting(source, name, value) {
  const stated = settingIn(source, name);
  if (!stated) return `${source.trimEnd()}\n\nsetting ${name} = ${value}\n`;
  return `${source.slice(0, stated.start)} ${value}${source.slice(stated.end)}`;
}
