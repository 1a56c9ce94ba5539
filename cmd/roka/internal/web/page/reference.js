// The language's pages, beside the editor: to read, to search and to try.

import { post } from "./api.js";
import { linkTo } from "./catalog.js";
import { $, button, el, setText } from "./dom.js";
import { colouredLines } from "./editor.js";
import { render } from "./markdown.js";
import { add, myGames } from "./mygames.js";
import { fileFor, parentOf, titleOf } from "./names.js";
import { storeProgress } from "./storage.js";
import { folded, tokens } from "./tokens.js";

const MAX_RESULTS = 40;
const HEADINGS = "h2, h3, h4, h5";

const [dialog, search, chooser, results, pages] = ["", "-search", "-page", "-results", "-pages"].map((part) => $(`reference${part}`));
// examples has the text of each whole ruleset, by the name that others extend it by.
const examples = new Map();
let loaded;

// openReference shows the pages where they were left, or else searches them for some words.
export async function openReference(words) {
  dialog.show();
  // A phone's keyboard would hide half of the page.
  (matchMedia("(pointer: coarse)").matches ? pages : search).focus();
  await (loaded ??= load());
  if (!words) return;
  search.value = words;
  find();
}

async function load() {
  const reply = await post("reference", {});
  pages.append(...reply.pages.map(({ file, text }) => el("article", { file }, ...render(text))));
  chooser.append(...[...pages.children].map((page) => el("option", { value: page.file }, page.firstChild.textContent)));
  for (const link of pages.querySelectorAll("a")) connect(link);
  for (const block of pages.querySelectorAll("pre")) if (/^roka\b/.test(block.info)) showExample(block);
  chooser.onchange = () => show(pages.children[chooser.selectedIndex]);
  search.oninput = find;
  show(pages.firstChild);
  find();
}

const anchorOf = (heading) => heading.textContent.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-");

// connect leaves as plain words a link that leads out of these pages.
function connect(link) {
  const [file, anchor] = link.to.split("#");
  const page = file ? [...pages.children].find((other) => other.file === file) : link.closest("article");
  if (!page) return link.replaceWith(...link.childNodes);
  link.href = `#${link.to}`;
  link.onclick = (event) => {
    event.preventDefault();
    search.value = "";
    visit([...page.querySelectorAll(HEADINGS)].find((heading) => anchorOf(heading) === anchor) ?? page.firstChild);
  };
}

// showExample offers to try a block, unless it is only some lines to add to a file.
function showExample(block) {
  const text = block.textContent;
  block.replaceChildren(...colouredLines(text, tokens).flatMap((line) => [...line.children, "\n"]).slice(0, -1));
  const [, file = fileFor(titleOf({ file: "", text }), "")] = block.info.split(" ");
  if (file.startsWith("+")) return;
  examples.set(file, text);
  block.before(Object.assign(button("Try it", () => tryExample(file), "try"), { ariaLabel: `Try it: ${titleOf({ file, text })}` }));
}

// tryExample opens an example as one of "My games", which holds the examples that it extends.
function tryExample(file) {
  const text = examples.get(file);
  const { id } = myGames().find((game) => !game.deleted && game.text === text) ?? keepExample(file, text);
  dialog.close();
  location.hash = linkTo(id, true);
}

// keepExample starts the game where its first test does, since that has the pieces which it shows.
function keepExample(file, text) {
  const files = [];
  for (let parent = parentOf(text); examples.has(parent); parent = parentOf(examples.get(parent))) files.push({ file: parent, text: examples.get(parent) });
  const game = add({ file, text, files });
  const [, start = ""] = /^test .*\{\s*(?:position "([^"]*)")?/m.exec(text) ?? [];
  storeProgress(game.id, { players: [], start, moves: [] });
  return game;
}

function show(place) {
  const page = place.closest("article");
  for (const other of pages.children) other.hidden = other !== page;
  chooser.value = page.file;
  [results.hidden, pages.hidden] = [true, false];
  pages.scrollTop += place.getBoundingClientRect().top - pages.getBoundingClientRect().top - (place.matches("tr, li, p, pre") ? 80 : 16);
}

function visit(place) {
  show(place);
  place.tabIndex = -1;
  place.focus({ preventScroll: true });
}

const wordsOf = (element) => folded(element?.textContent ?? "").split(/[^\p{L}\p{N}_]+/u);

// relevance puts first the headings, and the rows that define a word, and last the examples.
function relevance(place, words) {
  const text = folded(place.textContent);
  if (!words.every((word) => text.includes(word))) return 0;
  const names = (element) => wordsOf(element).some((word) => words.includes(word));
  if (place.matches(HEADINGS)) return 6;
  if (place.matches("pre")) return 1;
  if (place.matches("tr") && names(place.firstChild)) return words.includes(wordsOf(place.firstChild)[0]) ? 7 : 5;
  return [...place.querySelectorAll("code")].some(names) ? 4 : 2 + names(place);
}

function find() {
  const words = folded(search.value).split(/\s+/).filter(Boolean);
  [results.hidden, pages.hidden] = [words.length === 0, words.length > 0];
  let heading;
  const found = [...pages.querySelectorAll(`${HEADINGS}, p, li, tbody tr, pre`)].flatMap((place) => {
    if (place.matches(HEADINGS)) heading = place;
    const score = words.length > 0 && relevance(place, words);
    return score ? { place, heading, score } : [];
  });
  results.replaceChildren(...found.sort((a, b) => b.score - a.score).slice(0, MAX_RESULTS).map((one) => result(one, words[0])));
  results.scrollTop = 0;
  setText($("reference-none"), words.length > 0 && found.length === 0 ? "No page has those words." : "");
}

function result({ place, heading }, word) {
  const path = [...new Set([place.closest("article").firstChild, heading])].map(({ textContent }) => textContent).join(" › ");
  const shown = place === heading ? heading.nextSibling : place;
  const text = shown?.matches("tr") ? [...shown.cells].map(({ textContent }) => textContent).join(": ") : (shown?.textContent ?? "");
  const from = text.lastIndexOf(" ", folded(text).indexOf(word) - 60) + 1;
  const item = button(el("b", {}, path), () => visit(place));
  item.append(el("span", {}, (from > 0 ? "… " : "") + text.slice(from)));
  return el("li", {}, item);
}

$("open-reference").onclick = () => (dialog.open ? dialog.close() : openReference());
$("close-reference").onclick = () => dialog.close();
dialog.addEventListener("keydown", ({ key }) => key === "Escape" && dialog.close());
addEventListener("hashchange", () => dialog.close());
