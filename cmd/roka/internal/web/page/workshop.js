// The workshop: a game's text as the server has it, as it has been edited, and
// as it is being played.

import { getGame, sleep } from "./api.js";
import { $, button, confirmed, download, el, setText } from "./dom.js";
import * as editor from "./editor.js";
import { showSettings } from "./settings.js";
import { store, onChangeElsewhere, restore } from "./storage.js";
import { openPlayView } from "./play.js";
import { tokens, withSetting, zillionsTokens } from "./tokens.js";
import { showVariants } from "./variants.js";

// The rules are checked when typing has stopped for this long.
const DEBOUNCE_MS = 350;
// A file is looked at this often.
const POLL_MS = 700;

// originalOf returns a game's text as a text area would hold it, with the
// settings of the command line.
function originalOf({ text, opening }) {
  const plain = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  return (opening.settings ?? []).reduce((source, { name, value }) => withSetting(source, name, value), plain);
}

export class Workshop {
  #info;
  #closeSignal;
  #game;
  // base is the original that the edits were made to.
  #base;
  // following says that the text is another tab's, and that tab's to keep.
  #following = false;
  #timer;

  constructor(info, closeSignal) {
    this.#info = info;
    this.#closeSignal = closeSignal;
  }

  async open() {
    this.#game = openPlayView(this.#info, this.#closeSignal);
    this.#connect();
    showSettings([]);
    await this.#load();
    onChangeElsewhere(this.#info.name, "rules", () => this.#syncFromOtherTab(), this.#closeSignal);
    if (this.#info.own) this.#watch().catch((error) => this.#closeSignal.aborted || showVerdict(error.message, true));
  }

  get #original() {
    return originalOf(this.#info);
  }

  get #zillions() {
    return /\.zrf$/i.test(this.#info.file);
  }

  #connect() {
    editor.setLanguage(this.#zillions ? zillionsTokens : tokens);
    $("file-name").textContent = this.#info.file.replace("<shipped>/", "");
    editor.onEdit(() => this.#edited());
    $("download-rules").onclick = () => download($("file-name").textContent, editor.text());
    $("take-file").onclick = () => this.#revert();
    $("keep-draft").onclick = () => {
      this.#base = this.#original;
      this.#edited();
    };
    $("revert").onclick = async () => {
      if (await confirmed("Discard your edits to these rules?", "Discard")) this.#revert();
    };
  }

  async #load() {
    const stored = restore(this.#info.name, "rules");
    this.#base = stored?.base ?? this.#original;
    this.#game.source = stored?.playable ?? this.#original;
    editor.setText(stored?.draft ?? this.#original);
    await this.#check();
    if (!this.#game.view && this.#game.source !== editor.text()) await this.#game.useRules(this.#game.source);
    this.#showSettings();
  }

  // #syncFromOtherTab shows what is being typed in another tab.
  #syncFromOtherTab() {
    const stored = restore(this.#info.name, "rules");
    this.#base = stored?.base ?? this.#original;
    this.#following = true;
    editor.setText(stored?.draft ?? this.#original);
    this.#checkSoon();
  }

  #store() {
    const edited = editor.text() !== this.#original;
    if (!edited) this.#base = this.#original;
    const rules = { base: this.#base, draft: editor.text(), playable: this.#game.source };
    if (!this.#following) store(this.#info.name, "rules", edited ? rules : null);
    $("edited").hidden = $("revert").disabled = !edited;
    $("conflict").hidden = this.#base === this.#original;
  }

  #edited() {
    this.#following = false;
    this.#store();
    this.#checkSoon();
  }

  #checkSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#closeSignal.aborted || this.#check(), DEBOUNCE_MS);
  }

  #revert() {
    this.#following = false;
    editor.setText(this.#original);
    this.#store();
    return this.#check();
  }

  // #check plays by the text if it can, and shows its mistakes if it cannot.
  async #check() {
    const text = editor.text();
    const reply = await this.#game.useRules(text);
    if (this.#closeSignal.aborted || text !== editor.text()) return;
    this.#store();
    if (!reply) return showVerdict(this.#game.notice, true);
    showProblems(reply.problems ?? []);
    showParents(reply.parents ?? [], this.#zillions ? "Includes" : "Extends");
    this.#showVariants(reply.variants ?? []);
    this.#showSettings();
  }

  #showVariants(variants) {
    showVariants(variants, async (number) => {
      if (this.#game.inPlay && !(await confirmed("Leave this game unfinished, and start another variant?", "New game"))) {
        return this.#showVariants(variants);
      }
      await this.#game.useVariant(number);
      await this.#check();
    });
  }

  #showSettings() {
    showSettings(this.#game.view?.settings ?? [], (name, value) => {
      editor.setText(withSetting(editor.text(), name, value));
      this.#edited();
    });
  }

  // #watch follows the file, but never over text that was edited here.
  async #watch() {
    for (;;) {
      await sleep(POLL_MS);
      const info = await getGame(this.#info.name, this.#closeSignal);
      if (JSON.stringify(info) === JSON.stringify(this.#info)) continue;
      const edited = editor.text() !== this.#original;
      this.#info = info;
      await (edited ? this.#check() : this.#revert());
    }
  }
}

function showVerdict(text, bad) {
  setText($("verdict"), text);
  $("verdict").classList.toggle("bad", bad);
  $("board").classList.toggle("stale", bad);
  $("tab-workshop").classList.toggle("bad", bad);
}

function showProblems(problems) {
  const count = problems.length === 1 ? "1 mistake" : `${problems.length} mistakes`;
  showVerdict(problems.length > 0 ? `${count}. The board shows the last rules that had none.` : "No mistakes. The board plays by these rules.", problems.length > 0);
  $("board").dataset.problem = problems.length > 0 ? `${problems[0].message}. The workshop shows where.` : "";
  editor.paint(problems.filter(({ file }) => !file));
  $("problems").replaceChildren(...problems.map(problemItem));
}

function problemItem({ file, line, column, message, hint }) {
  const place = [file, line > 0 && `line ${line}`].filter(Boolean).join(", ");
  const item = button(el("b", {}, place), () => !file && line > 0 && editor.goTo(line, column));
  item.append(message, el("small", {}, hint));
  return el("li", {}, item);
}

// showParents offers the rulesets that this one extends or includes, to read.
function showParents(parents, verb) {
  const open = [...$("parents").children].map((details) => details.open);
  $("parents").replaceChildren(
    ...parents.map(({ file, text }, i) =>
      el("details", { open: open[i] }, el("summary", {}, `${verb} ${file.replace("<shipped>/", "")}`), el("pre", {}, text))),
  );
}
