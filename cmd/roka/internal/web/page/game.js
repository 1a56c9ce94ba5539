// A game being played. It sends the whole game with each request, one request
// at a time, and keeps what comes back.

import { sleep, postPlay, ServerError } from "./api.js";
import { store, onChangeElsewhere, restore } from "./storage.js";

// The computer's move takes at least this long, so that the eye can follow.
const MOVE_DELAY_MS = 450;
const NO_ENTRY = { held: "", path: [] };

export class Game {
  name;
  // view is the server's last view of the game, or null before there is one.
  view = null;
  // source is the last text of the rules that had no mistakes.
  source = null;
  notice = "";
  // searching is "think" or "hint" while the computer is at work.
  searching = "";
  paused = false;

  #opening;
  #closeSignal;
  #onChange;
  #progress;
  #entry = NO_ENTRY;
  // redoLine holds the moves as they were before any undo, and redos each length
  // that the game has been taken back from.
  #redoLine = [];
  #redos = [];
  // beforeEdit is the game as a person last left it. Every edit starts from it,
  // so that a slip in typing costs no moves.
  #beforeEdit = null;
  #queue = Promise.resolve();
  #waiting = 0;
  #search = new AbortController();

  // onChange(arrived) is called after every change; arrived is a move to animate.
  constructor({ name, opening }, closeSignal, onChange) {
    this.name = name;
    this.#opening = opening;
    this.#closeSignal = closeSignal;
    this.#onChange = onChange;
    this.#load();
    onChangeElsewhere(name, "game", () => this.#syncFromOtherTab(), closeSignal);
  }

  get undone() {
    return this.#redos.length > 0 ? this.#redoLine.slice(this.#progress.moves.length) : [];
  }

  get inPlay() {
    return this.#progress.moves.length > 0 && !this.view?.over;
  }

  get unattended() {
    return !this.#progress.players.includes("human");
  }

  // valuesQuery is the rules and the position on show, whoever plays.
  get valuesQuery() {
    const { variant, legacy, start, moves } = this.view.progress;
    return { game: this.name, source: this.source, progress: { variant, legacy, start, moves } };
  }

  // #openingKey is the game that the command line asks for, as text to compare.
  get #openingKey() {
    const { players, start, moves, variant } = this.#opening;
    return JSON.stringify({ players, start, moves, variant });
  }

  // #newProgress is a new game. The command line's position and moves are for its own variant only.
  #newProgress(players = this.#opening.players ?? [], variant = this.#opening.variant) {
    const { start = "", moves = [] } = variant === this.#opening.variant ? this.#opening : {};
    return { players, variant, start, moves, resigned: "" };
  }

  // #load restores the stored game, unless the command line now asks for another.
  #load() {
    const stored = restore(this.name, "game");
    const usable = Array.isArray(stored?.progress?.moves) && (this.#openingKey === "{}" || this.#openingKey === stored.asked);
    const { progress = this.#newProgress(), line = [], redos = [], beforeEdit = null } = usable ? stored : {};
    // A Zillions game that was stored with no version goes on under the readings that it began with.
    if (usable && !stored.version && /\.zrf$/i.test(this.name) && progress.moves.length + line.length > 0) progress.legacy = true;
    [this.#progress, this.#redoLine, this.#redos, this.#beforeEdit] = [progress, line, redos, beforeEdit];
    this.paused = this.#redos.length > 0 && this.unattended;
  }

  #store() {
    const game = { progress: this.#progress, line: this.#redoLine, redos: this.#redos, beforeEdit: this.#beforeEdit };
    store(this.name, "game", { ...game, version: 2, asked: this.#openingKey, inPlay: this.inPlay });
  }

  // #syncFromOtherTab shows what another tab has played, and leaves the computer to it.
  #syncFromOtherTab() {
    this.#enqueue(async () => {
      this.#load();
      this.paused = true;
      this.#applyReply(await this.#request("show", { entry: NO_ENTRY }), { persist: false });
    });
  }

  // #enqueue runs a job after those before it, and cancels any search.
  #enqueue(job) {
    this.#search.abort();
    this.#waiting++;
    this.#queue = this.#queue.then(job).catch((error) => this.#fail(error)).finally(() => {
      if (--this.#waiting === 0) this.#moveComputer();
    });
    return this.#queue;
  }

  #fail(error) {
    if (error.name === "AbortError") return;
    if (!(error instanceof ServerError)) reportError(error);
    this.notice = error.message;
    this.paused = true;
    this.#onChange();
  }

  #request(action, changes = {}, signal = this.#closeSignal) {
    return postPlay({ game: this.name, source: this.source, progress: this.#progress, entry: this.#entry, action, ...changes }, signal);
  }

  #applyReply(reply, { persist = true, arrived = false } = {}) {
    if (reply.problems) throw new ServerError("the rules have mistakes, which the workshop shows");
    const moved = reply.view.progress.moves.length > this.#progress.moves.length;
    this.view = reply.view;
    this.notice = reply.notice ?? "";
    this.#progress = reply.view.progress;
    this.#entry = reply.view.entry;
    if (persist) this.#store();
    this.#onChange(arrived && moved ? this.view.plies.at(-1) : undefined);
  }

  // useRules plays on by another text. It resolves to the server's reply, which
  // lists the mistakes if there are any, or to null if the server refused.
  async useRules(source) {
    let reply = null;
    await this.#enqueue(async () => {
      const progress = (this.view && this.#beforeEdit) || this.#progress;
      reply = await this.#request("show", { source, progress, entry: NO_ENTRY });
      if (reply.problems) return this.#onChange();
      this.source = source;
      if (reply.notice) [this.#beforeEdit, this.#redos] = [progress, []];
      else if (this.view) this.#beforeEdit = null;
      this.#applyReply(reply);
    });
    return reply;
  }

  // act does what a person asks: an action of the server's, with its argument.
  act(action, argument = "", changes = {}) {
    return this.#enqueue(async () => {
      const reply = await this.#request(action, { argument, ...changes });
      if (reply.view?.progress.moves.length > this.#progress.moves.length) this.#dropRedos();
      this.#applyReply(reply, { arrived: action === "play" });
    });
  }

  // #dropRedos gives up the moves that could have come back.
  #dropRedos() {
    this.#redos = [];
    this.#redoLine = [];
    this.#beforeEdit = null;
    this.paused = false;
  }

  // lift begins to drag a piece, unless it is in the hand already.
  lift(cell) {
    return this.#enqueue(async () => {
      if (this.#entry.path?.includes(cell)) return;
      this.#applyReply(await this.#request("click", { argument: cell, entry: NO_ENTRY }));
    });
  }

  cancel() {
    return this.act("show", "", { entry: NO_ENTRY });
  }

  undo() {
    return this.#enqueue(async () => {
      const { moves } = this.#progress;
      const reply = await this.#request("undo");
      if (reply.view?.progress.moves.length < moves.length) {
        if (this.#redos.length === 0) this.#redoLine = moves;
        this.#redos.push(moves.length);
      }
      this.#beforeEdit = null;
      this.paused = this.unattended;
      this.#applyReply(reply);
    });
  }

  redo() {
    return this.#enqueue(async () => {
      if (this.#redos.length > 0) await this.#setProgress({ ...this.#progress, moves: this.#redoLine.slice(0, this.#redos.pop()) });
    });
  }

  restart() {
    return this.#enqueue(() => {
      this.#dropRedos();
      return this.#setProgress(this.#newProgress(this.view?.progress.players, this.#progress.variant));
    });
  }

  // useVariant starts a new game of another variant. There is no view until useRules gives one.
  useVariant(variant) {
    return this.#enqueue(() => {
      this.#dropRedos();
      this.#progress = this.#newProgress(this.#progress.players, variant);
      this.#entry = NO_ENTRY;
      this.view = null;
      this.#store();
    });
  }

  // seat hands a side to another player.
  seat(side, player) {
    return this.#enqueue(() => {
      this.paused = false;
      this.#beforeEdit = null;
      return this.#setProgress({ ...this.#progress, players: this.#progress.players.with(side, player) });
    });
  }

  async #setProgress(progress) {
    this.#progress = progress;
    this.#entry = NO_ENTRY;
    this.#store();
    this.#applyReply(await this.#request("show"));
  }

  setPaused(paused) {
    return this.#enqueue(() => {
      this.paused = paused;
      this.#onChange();
    });
  }

  // save resolves to the text of the saved game, or to undefined.
  async save() {
    let reply;
    await this.#enqueue(async () => this.#applyReply((reply = await this.#request("save"))));
    return reply?.save;
  }

  async hint() {
    await this.#queue;
    if (this.view.human) await this.#searchFor("hint", 0);
  }

  async #moveComputer() {
    if (this.view && !this.view.over && !this.view.human && !this.paused) await this.#searchFor("think", MOVE_DELAY_MS);
  }

  // #searchFor sets the computer to work. Whatever a person does cancels it.
  async #searchFor(action, delay) {
    this.#search.abort();
    const search = (this.#search = new AbortController());
    const signal = AbortSignal.any([search.signal, this.#closeSignal]);
    if (signal.aborted) return;
    signal.onabort = () => (this.searching = "");
    this.searching = action;
    this.#onChange();
    try {
      const [reply] = await Promise.all([this.#request(action, {}, signal), sleep(delay)]);
      signal.throwIfAborted();
      this.searching = "";
      if (action === "think") this.#redos = [];
      this.paused = Boolean(reply.notice);
      this.#applyReply(reply, { arrived: true });
      this.#moveComputer();
    } catch (error) {
      if (signal.aborted) return;
      this.searching = "";
      this.#fail(error);
    }
  }
}
