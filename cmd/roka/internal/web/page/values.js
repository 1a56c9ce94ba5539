// The exact values of the moves: asked for beside the game's own requests, and
// shown as a list and as badges on the board.

import { postValues, ServerError } from "./api.js";
import { cellNamed, centreOf, svgEl } from "./board.js";
import { $, button, el, rebuild, setText } from "./dom.js";

// A badge's size, and how far up and right of its cell's middle it sits, in the picture's units.
const BADGE = { height: 24, perCharacter: 10, margin: 10, offset: 20 };

export class Values {
  #game;
  #closeSignal;
  #wanted = false;
  // queryKey is the position that the reply, or the request under way, is for.
  #queryKey = "";
  #reply = null;
  #request = new AbortController();

  constructor(game, closeSignal) {
    this.#game = game;
    this.#closeSignal = closeSignal;
    $("show-values").onclick = () => {
      this.#wanted = !this.#wanted;
      this.update();
    };
  }

  // update follows the game. A position that the computer is about to leave is not solved.
  update() {
    const { view, paused } = this.#game;
    const query = this.#wanted && view && !view.over && (view.human || paused) ? this.#game.valuesQuery : null;
    const queryKey = query ? JSON.stringify(query) : "";
    if (queryKey !== this.#queryKey) {
      this.#request.abort();
      [this.#queryKey, this.#reply] = [queryKey, null];
      if (query) this.#fetch(query);
    }
    this.#show();
  }

  async #fetch(query) {
    this.#request = new AbortController();
    const signal = AbortSignal.any([this.#request.signal, this.#closeSignal]);
    try {
      this.#reply = await postValues(query, signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ServerError)) throw error;
      this.#reply = { summary: error.message, moves: [] };
    }
    // Where nothing is known, the next position would fare no better.
    if (this.#reply.moves.length === 0) this.#wanted = false;
    this.#show();
  }

  #show() {
    const path = (this.#game.view?.entry.path ?? []).filter(cellNamed);
    const moves = (this.#reply?.moves ?? []).filter((value) => path.every((cell, i) => value.path?.[i] === cell));
    const solving = this.#queryKey !== "" && !this.#reply;
    $("show-values").ariaPressed = this.#wanted;
    $("values").hidden = !this.#wanted && !this.#reply;
    $("values").ariaBusy = solving;
    const idle = this.#game.view?.over ? "The game is over." : "The values come with your move.";
    setText($("values-summary"), this.#reply?.summary ?? (solving ? "Solving. You can play on, or press Values again to stop." : idle));
    showList(moves, (move) => this.#game.act("play", move));
    showBadges(moves, path.length);
  }
}

function showList(moves, play) {
  rebuild($("values-list"), moves, () => moves.map(({ move, outcome, words }) => {
    const row = button(el("code", {}, move), () => play(move), outcome);
    row.append(el("span", {}, words));
    return el("li", {}, row);
  }));
}

// showBadges marks each cell that can be picked next with its best move's value.
function showBadges(moves, picked) {
  $("board").querySelector(".badges")?.remove();
  const svg = $("board").querySelector("svg");
  if (!svg) return;
  const best = new Map(moves.toReversed().map((value) => [value.path?.[picked], value]));
  const badges = [...best].filter(([name]) => cellNamed(name)).map(([name, value]) => badge(centreOf(cellNamed(name)), value));
  svg.append(svgEl("g", { class: "badges", "aria-hidden": true }, ...badges));
}

function badge({ x, y }, { outcome, sign, plies }) {
  const text = plies > 0 ? sign + plies : sign;
  const { height, perCharacter, margin, offset } = BADGE;
  const width = Math.max(height, text.length * perCharacter + margin);
  return svgEl("g", { class: `badge ${outcome}`, transform: `translate(${x + offset} ${y - offset})` },
    svgEl("rect", { x: -width / 2, y: -height / 2, width, height, rx: height / 2 }),
    svgEl("text", {}, text));
}
