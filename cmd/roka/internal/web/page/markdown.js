// Renders as much of Markdown as the language's pages use. It parses no HTML.

import { el } from "./dom.js";

// withCode shows the quoted parts of a message as code.
export const withCode = (text) => text.split(/`([^`]+)`/).map((part, i) => (i % 2 ? el("code", {}, part) : part));

const INLINE = /(``.+?``|`[^`]+`|\[[^\]]+\]\([^)]+\)|\*\*[^*]+\*\*|\*\w[^*`]*\*)/;

const inline = (text) =>
  text.split(INLINE).map((part, i) => {
    if (i % 2 === 0) return part;
    if (part[0] === "`") return el("code", {}, part.replace(/^`+ ?| ?`+$/g, ""));
    if (part[0] === "*") return el(part[1] === "*" ? "strong" : "em", {}, ...inline(part.replace(/^\*+|\*+$/g, "")));
    const [, label, target] = /^\[(.*)\]\((.*)\)$/.exec(part);
    return el("a", { to: target }, ...inline(label));
  });

function table([heading, , ...rows]) {
  const row = (line, tag) => el("tr", {}, ...line.split(/(?<!\\)\|/).slice(1, -1).map((cell) => el(tag, {}, ...inline(cell.trim().replaceAll("\\|", "|")))));
  return el("table", {}, el("thead", {}, row(heading, "th")), el("tbody", {}, ...rows.map((line) => row(line, "td"))));
}

// render returns a page's blocks. A link has no address, but its target as `to`, and
// a block of code has the words after its fence as `info`.
export const render = (page) =>
  Array.from(page.matchAll(/^```(.*)\n([^]*?)^```$|(?:^(?!```).+\n?)+/gm), ([block, info, code]) => {
    if (code !== undefined) return el("pre", { info }, code);
    const lines = block.trim().split("\n");
    const [, hashes, heading] = /^(#+) (.*)/.exec(block) ?? [];
    if (heading) return el(`h${hashes.length + 1}`, {}, ...inline(heading));
    if (block[0] === "|") return table(lines);
    const items = block.split(/^(?:-|\d+\.) /m);
    if (items[0] === "") return el(block[0] === "-" ? "ul" : "ol", {}, ...items.slice(1).map((item) => el("li", {}, ...inline(item))));
    return el("p", {}, ...inline(lines.join(" ")));
  });
