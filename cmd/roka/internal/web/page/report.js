// What the engine found in the text: its mistakes and warnings, and how its tests went.

import { $, button, el, setText } from "./dom.js";
import * as editor from "./editor.js";
import { withCode } from "./markdown.js";
import { image } from "./picture.js";

const counted = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
const shortName = (file) => file.replace("<shipped>/", "");

// showPlayable marks the board and the tab if there is a mistake, or is given nothing.
export function showPlayable(mistake) {
  for (const id of ["verdict", "tab-workshop"]) $(id).classList.toggle("bad", Boolean(mistake));
  $("board").classList.toggle("stale", Boolean(mistake));
  $("board").dataset.problem = mistake ? `${mistake}. The workshop shows where.` : "";
}

// showReport takes problems, each with a severity, and the results of the tests.
export function showReport(problems, tests = []) {
  const mistakes = problems.filter(({ severity }) => severity === "error");
  const warnings = problems.filter(({ severity }) => severity !== "error");
  const failures = tests.filter(({ message }) => message);
  const warned = warnings.length > 0 ? counted(warnings.length, "warning") : "";
  setText($("verdict"), mistakes.length > 0
    ? `${counted(mistakes.length, "mistake")}${warned && ` and ${warned}`}. The board shows the last rules that had none.`
    : `${warned || "No mistakes"}. The board plays by these rules.`);
  $("verdict").ariaBusy = false;
  $("verdict").classList.toggle("warning", warnings.length > 0);
  $("problems").replaceChildren(...[...mistakes, ...warnings].map((problem) => item(problem, problem.severity, withCode(problem.message), problem.hint && [problem.hint])));
  showTests(tests, failures);
  const failed = failures.map(({ line, message, details }) => ({ line, column: 1, severity: "error", message, hint: details?.[0] }));
  editor.paint([...mistakes, ...failed, ...warnings].filter(({ file }) => !file));
}

// showTests opens the list when a test begins to fail, and closes it when none does.
function showTests(tests, failures) {
  const [box, failing] = [$("tests"), failures.length > 0];
  box.hidden = tests.length === 0;
  if (failing !== box.classList.contains("error")) box.open = failing;
  box.classList.toggle("error", failing);
  setText($("tests-summary"), failing
    ? `${failures.length} of ${counted(tests.length, "test")} ${failures.length === 1 ? "fails" : "fail"}`
    : `${counted(tests.length, "test")} ${tests.length === 1 ? "passes" : "pass"}`);
  $("test-list").replaceChildren(...[...new Set([...failures, ...tests])].map(testItem));
}

function testItem(test) {
  const { name, message, details = [], reached, wanted } = test;
  const row = item(test, message ? "error" : "passed", [`${message ? "Fails" : "Passes"}: ${name}`], message && [message, ...details]);
  const figure = (svg, caption) => svg && el("figure", {}, image(svg), el("figcaption", {}, caption));
  if (reached) row.append(el("div", { className: "positions" }, figure(reached, "The board was"), figure(wanted, "It should be")));
  return row;
}

// item leads to a place in the text, or to the parent that holds it.
function item({ file, line, column = 1 }, className, words, notes) {
  const place = [file && shortName(file), line > 0 && `line ${line}`].filter(Boolean).join(", ");
  const link = button(el("b", {}, place), () => (file ? openParent(file) : line > 0 && editor.goTo(line, column)));
  link.append(...words, ...(notes || []).map((note) => el("small", {}, ...withCode(note))));
  return el("li", { className }, link);
}

function openParent(file) {
  const parent = [...$("parents").children].find((details) => details.file === file);
  if (parent) Object.assign(parent, { open: true }).scrollIntoView({ block: "nearest" });
}

// showParents offers the rulesets that this one extends or includes, to read.
export function showParents(parents, verb) {
  const open = [...$("parents").children].map((details) => details.open);
  $("parents").replaceChildren(
    ...parents.map(({ file, text }, i) => el("details", { file, open: open[i] }, el("summary", {}, `${verb} ${shortName(file)}`), el("pre", {}, text))),
  );
}
