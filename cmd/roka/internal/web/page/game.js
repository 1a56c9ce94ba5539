// A game being played. It sends the whole game with each request, one request
// at a time, and keeps what comes back.

import { sleep, postPlay, ServerError } from "./api.js";
import { earlierGames, forgetGame, keepGame } from "./earlier.js";
import { GAME_VERSION } from "./storage.js";
import { isTrained, loadWeights, weightsNamed } from "./weights.js";

// A roll or the computer's move comes at least this long after the last has been shown, so that the eye can follow.
const MOVE_DELAY_MS = 450;
const NO_ENTRY = { held: "", path: [] };

export class Game {
  stored;
  // view is the server's last view of the game, or null before there is one.
  view = null;
  // source is the last text of the rules that had no mistakes.
  source = null;
  // variants are those of a Zillions file.
  variants = [];
  // weightsName is that of any weights for the source.
  weightsName = "";
  notice = "";
  // searching is "think" or "hint" while the computer is at work, or the dice are, and "replay" before a watched move.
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
  // replaced says that this game has just taken the place of another, which Undo brings back.
  #replaced = false;
  // watched is {source, own} while a given game is shown in place of the person's own.
  #watched = null;
  // slideTime is how long the last change takes to show, in milliseconds.
  #slideTime = 0;
  #queue = Promise.resolve();
  #waiting = 0;
  #search = new AbortController();

  // onChange(motion) is called after every change. If there is a move to animate, motion
  // is {dragged}, and it returns how long that takes.
  constructor(stored, closeSignal, onChange) {
    this.stored = stored;
    this.#opening = stored.opening;
    this.#closeSignal = closeSignal;
    this.#onChange = onChange;
    this.#load();
    stored.onChange("game", () => this.#syncFromOtherTab());
  }

  get undone() {
    return this.#redos.length > 0 ? this.#redoLine.slice(this.#progress.moves.length) : [];
  }

  get inPlay() {
    return this.#progress.moves.length > 0 && !this.view?.over;
  }

  get watching() {
    return this.#watched !== null;
  }

  get canUndo() {
    return this.view.can_undo || this.#replaced;
  }

  get weights() {
    return weightsNamed(this.weightsName);
  }

  // ownRules is the game at its start, by the person's own rules even while another game is watched.
  get ownRules() {
    const { variant, legacy } = this.view.progress;
    return { ...this.stored.rules(this.source), variant, legacy };
  }

  get #rules() {
    return this.stored.rules(this.#watched?.source ?? this.source);
  }

  // #record is the game as it is stored.
  get #record() {
    const game = { progress: this.#progress, line: this.#redoLine, redos: this.#redos, beforeEdit: this.#beforeEdit };
    return { ...game, version: GAME_VERSION, asked: this.#openingKey, inPlay: this.inPlay, status: this.view?.status };
  }

  get unattended() {
    return !this.#progress.players.includes("human");
  }

  // valuesQuery is the rules and the position on show, whoever plays.
  get valuesQuery() {
    const { variant, legacy, start, moves } = this.view.progress;
    return { ...this.#rules, progress: { variant, legacy, start, moves } };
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
    const stored = this.stored.restore("game");
    const usable = Array.isArray(stored?.progress?.moves) && (this.#openingKey === "{}" || this.#openingKey === stored.asked);
    if (!usable) keepGame(this.stored, stored);
    this.#adopt(usable ? stored : { progress: this.#newProgress(), version: GAME_VERSION });
  }

  // #adopt takes up a game as it was stored.
  #adopt({ progress, line = [], redos = [], beforeEdit = null, version }) {
    // A Zillions game that was stored with no version goes on under the readings that it began with.
    if (!version && this.stored.zillions && progress.moves.length + line.length > 0) progress.legacy = true;
    [this.#progress, this.#redoLine, this.#redos, this.#beforeEdit] = [progress, line, redos, beforeEdit];
    [this.#entry, this.#watched, this.#replaced] = [NO_ENTRY, null, false];
    this.paused = this.#redos.length > 0 && this.unattended;
  }

  #store() {
    if (!this.watching) this.stored.store("game", this.#record);
  }

  // #syncFromOtherTab shows what another tab has played, and leaves the computer to it.
  #syncFromOtherTab() {
    this.#enqueue(async () => {
      this.#load();
      this.paused = true;
      this.#applyReply(await this.#request("show"), { persist: false });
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

  async #request(action, changes = {}, signal = this.#closeSignal) {
    const reply = await postPlay({ ...this.#rules, progress: this.#progress, entry: this.#entry, action, ...changes }, signal);
    if (reply.view) await loadWeights(reply.view.weights_name);
    return reply;
  }

  #applyReply(reply, { persist = true, motion } = {}) {
    if (reply.problems) throw new ServerError("the rules have mistakes, which the workshop shows");
    const moved = reply.view.progress.moves.length > this.#progress.moves.length || reply.view.entry.path?.length > (this.#entry.path?.length ?? 0);
    this.variants = reply.variants ?? [];
    this.view = reply.view;
    if (!this.watching) this.weightsName = reply.view.weights_name;
    this.notice = reply.notice ?? "";
    this.#progress = reply.view.progress;
    this.#entry = reply.view.entry;
    if (persist) this.#store();
    this.#slideTime = this.#onChange(moved ? motion : undefined) ?? 0;
  }

  // useRules plays on by another text. It resolves to the server's reply, which
  // lists the mistakes if there are any, or to null if the server refused.
  async useRules(source) {
    let reply = null;
    await this.#enqueue(async () => {
      if (this.watching) await this.#takeUp(this.#watched.own);
      const progress = (this.view && this.#beforeEdit) || this.#progress;
      reply = await this.#request("show", { ...this.stored.rules(source), progress, entry: NO_ENTRY });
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
    return this.#enqueue(() => this.#act(action, { argument, ...changes }));
  }

  async #act(action, changes) {
    const reply = await this.#request(action, changes);
    if (reply.view?.progress.moves.length > this.#progress.moves.length) this.#dropRedos();
    this.#applyReply(reply, { motion: { dragged: action === "drag" && changes.argument.split(" ")[0] } });
  }

  // #dropRedos gives up the moves that could have come back.
  #dropRedos() {
    this.#redos = [];
    this.#redoLine = [];
    this.#dropBeforeEdit();
    this.#replaced = this.paused = false;
  }

  #dropBeforeEdit() {
    if (this.#beforeEdit) keepGame(this.stored, { progress: this.#beforeEdit, version: GAME_VERSION, status: "By other rules" });
    this.#beforeEdit = null;
  }

  // #setAside keeps this game among the earlier ones, for another to take its place.
  #setAside() {
    if (this.watching) this.#adopt(this.#watched.own);
    const kept = keepGame(this.stored, { ...this.#record, beforeEdit: null }) || this.#replaced;
    this.#dropRedos();
    this.#replaced = kept;
  }

  // #takeUp goes on with a stored game. Moves that the rules now refuse are kept, as after an edit.
  async #takeUp(game) {
    this.#adopt(game);
    this.#store();
    const reply = await this.#request("show");
    if (reply.notice) [this.#beforeEdit, this.#redos] = [game.progress, []];
    this.#applyReply(reply);
  }

  // bringBack changes places with one of the earlier games.
  bringBack(game) {
    return this.#enqueue(() => {
      this.#setAside();
      const shown = this.#takeUp(game);
      forgetGame(this.stored, game);
      return shown;
    });
  }

  // watch shows a given game move by move, by another text of the rules if there is one. It stores nothing.
  watch({ players, moves, start = "", variant }, source) {
    return this.#enqueue(() => {
      const own = this.#watched?.own ?? this.#record;
      this.#adopt({ progress: own.progress, line: moves, redos: moves.map((_, i) => moves.length - i), version: GAME_VERSION });
      [this.#watched, this.paused] = [{ source, own }, false];
      return this.#setProgress({ players, variant, start, moves: [], resigned: "" });
    });
  }

  stopWatching() {
    return this.#enqueue(() => this.watching && this.#takeUp(this.#watched.own));
  }

  // lift begins to drag a piece, unless it is in the hand already.
  lift(cell) {
    return this.#enqueue(async () => {
      if (!this.#entry.path?.includes(cell)) await this.#act("click", { argument: cell, entry: NO_ENTRY });
    });
  }

  cancel() {
    return this.act("show", "", { entry: NO_ENTRY });
  }

  undo() {
    const [earlier] = earlierGames(this.stored);
    if (!this.view.can_undo && this.#replaced && earlier) return this.bringBack(earlier);
    return this.#enqueue(async () => {
      const { moves } = this.#progress;
      const reply = await this.#request("undo");
      if (reply.view?.progress.moves.length < moves.length) {
        if (this.#redos.length === 0) this.#redoLine = moves;
        this.#redos.push(moves.length);
        this.#dropBeforeEdit();
      }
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
      this.#setAside();
      const { variant, seed } = this.#progress;
      // The next seed gives other rolls, even where the command line fixes the first.
      const next = seed && BigInt.asUintN(64, BigInt(seed) + 1n).toString();
      return this.#setProgress({ ...this.#newProgress(this.view ? this.#progress.players : undefined, variant), seed: next });
    });
  }

  // useVariant starts a new game of another variant. There is no view until useRules gives one.
  useVariant(variant) {
    return this.#enqueue(() => {
      this.#setAside();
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
      this.#dropBeforeEdit();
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
    if (!this.view || this.view.over || this.view.human || this.paused) return;
    const delay = MOVE_DELAY_MS + this.#slideTime;
    if (!this.watching) await this.#searchFor("think", delay);
    else if (this.undone.length > 0) await this.#searchFor("replay", delay, this.undone[0]);
  }

  // #searchFor sets the computer to work. Whatever a person does cancels it.
  async #searchFor(action, delay, argument) {
    this.#search.abort();
    const search = (this.#search = new AbortController());
    const signal = AbortSignal.any([search.signal, this.#closeSignal]);
    if (signal.aborted) return;
    signal.onabort = () => (this.searching = "");
    this.searching = action;
    this.#onChange();
    try {
      await loadWeights(this.weightsName); // Another tab may have trained.
      const weights = this.#progress.players.some(isTrained) ? this.weights?.content : undefined;
      const [reply] = await Promise.all([this.#request(action, { argument, weights }, signal), sleep(delay)]);
      signal.throwIfAborted();
      this.searching = "";
      if (action === "think") this.#redos = [];
      if (action === "replay" && !reply.notice) this.#redos.pop();
      this.paused = Boolean(reply.notice);
      this.#applyReply(reply, { motion: {} });
      this.#moveComputer();
    } catch (error) {
      if (signal.aborted) return;
      this.searching = "";
      this.#fail(error);
    }
  }
}
