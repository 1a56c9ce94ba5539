// The workshop: keeps the stored text, the editor and the board in step.

import { post, ServerError } from "./api.js";
import { offerCompletion } from "./completion.js";
import { $, confirmed } from "./dom.js";
import * as editor from "./editor.js";
import { offerHelp } from "./help.js";
import { openPlayView } from "./play.js";
import { showParents, showPlayable, showReport } from "./report.js";
import { inherit, showSettings } from "./settings.js";
import { tokens, zillionsTokens } from "./tokens.js";
import { showVariants } from "./variants.js";

// The rules are checked when typing has stopped for this long.
const DEBOUNCE_MS = 350;

export class Workshop {
  #stored;
  #closeSignal;
  #game;
  #timer;
  // checking is aborted when the text that is being checked is out of date.
  #checking = new AbortController();

  constructor(stored, closeSignal) {
    this.#stored = stored;
    this.#closeSignal = closeSignal;
  }

  // open resolves to the game that is being played.
  async open() {
    const [stored, signal] = [this.#stored, this.#closeSignal];
    const game = (this.#game = openPlayView(stored, signal));
    this.#connect(stored, signal);
    game.source = stored.playable;
    await this.#check();
    if (!game.view && game.source !== stored.text) await game.useRules(game.source);
    return game;
  }

  #connect(stored, signal) {
    $("workshop").classList.toggle("zillions", stored.zillions);
    editor.open(stored.text, stored.zillions ? zillionsTokens : tokens, () => {
      stored.edit(editor.text());
      this.#checkSoon();
    });
    stored.onText(() => {
      editor.showText(stored.text);
      this.#checkSoon();
    });
    $("download-rules").onclick = () => stored.download();
    showReport([]);
    $("verdict").textContent = "Checking the rules…";
    inherit([]);
    if (stored.zillions) return;
    editor.area.addEventListener("textchange", showSettings, { signal });
    offerCompletion(stored, signal);
    offerHelp(stored, signal);
  }

  #checkSoon() {
    this.#checking.abort();
    $("verdict").ariaBusy = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#closeSignal.aborted || this.#check(), DEBOUNCE_MS);
  }

  // #check plays by the text if it can, and shows its mistakes if it cannot.
  async #check() {
    this.#checking.abort();
    const signal = AbortSignal.any([(this.#checking = new AbortController()).signal, this.#closeSignal]);
    const text = this.#stored.text;
    const reply = await this.#game.useRules(text);
    if (reply && !reply.problems) this.#stored.accept(text);
    if (signal.aborted) return;
    const { problems, parents = [], variants = [] } = reply ?? { problems: [{ severity: "error", message: this.#game.notice }] };
    showPlayable(problems?.find(({ severity }) => severity === "error")?.message);
    showParents(parents, this.#stored.zillions ? "Includes" : "Extends");
    inherit(parents.map(({ text }) => text), this.#game.view ? (this.#game.view.settings ?? []).map(({ name }) => name) : undefined);
    this.#showVariants(variants);
    this.#review(text, problems, signal);
  }

  // #review adds the warnings and the tests, which wait until the workshop is on show.
  async #review(text, problems, signal) {
    const { variant, legacy } = this.#game.view?.progress ?? {};
    if (problems) showReport(problems);
    try {
      await untilShown($("workshop"), signal);
      const { warnings = [], tests } = await post("review", { ...this.#stored.rules(text), variant, legacy, mistaken: Boolean(problems) }, signal);
      const guesses = this.#stored.warnings.map((guess) => ({ ...guess, column: 1, severity: "warning" }));
      showReport([...(problems ?? []), ...guesses, ...warnings], tests);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ServerError)) throw error;
      showReport(problems ?? [{ severity: "warning", message: `the tests could not be run: ${error.message}` }]);
    }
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
}

function untilShown(element, signal) {
  const { promise, resolve, reject } = Promise.withResolvers();
  const observer = new ResizeObserver(() => element.checkVisibility() && resolve());
  observer.observe(element);
  signal.addEventListener("abort", () => reject(signal.reason));
  return promise.finally(() => observer.disconnect());
}
