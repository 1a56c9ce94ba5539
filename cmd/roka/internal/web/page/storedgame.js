// A game as the workshop and the play view know it: a shipped game, the served
// file or one of "My games", with all that is stored for it.

import { getGame, post, ServerError, sleep } from "./api.js";
import { download, notify } from "./dom.js";
import { claim } from "./migrate.js";
import { add, filesOf, forget, freeFile, myGame, newId, onGamesChange, partsOf, put, setText } from "./mygames.js";
import { isZillions, stemOf, titleOf } from "./names.js";
import { onChangeElsewhere, restore, store } from "./storage.js";
import { withSetting } from "./tokens.js";

// The served file is looked at this often.
const POLL_MS = 700;

export const withSettings = (text, settings = []) => settings.reduce((source, { name, value }) => withSetting(source, name, value), text);

// It sends the event "change" when its name, its text or its file may have changed.
export class StoredGame extends EventTarget {
  id;
  opening;
  text;
  playable;

  // info is what the engine says of a shipped game or of the served file. Edits to
  // that file are one of "My games" under the file's own id.
  #info;
  // game is the last that was seen of this one among "My games".
  #game;
  #closeSignal;
  #onText = () => {};
  #lastRules;

  // open takes the name of a game of the engine's, or the id of one of "My games".
  static async open(name, signal) {
    return new StoredGame(name, myGame(name) ? undefined : await getGame(name, signal), signal);
  }

  // read is open for a game that is only to be looked at, and follows no changes.
  static async read(name) {
    return new StoredGame(name, myGame(name) ? undefined : await getGame(name), AbortSignal.abort());
  }

  constructor(name, info, closeSignal) {
    super();
    this.id = info?.id ?? name;
    this.opening = info?.opening ?? {};
    this.#info = info;
    this.#closeSignal = closeSignal;
    if (this.served) claim(info, this.#original);
    this.#refresh();
    this.playable = this.#game?.playable ?? this.text;
    onGamesChange(() => this.#refresh(), closeSignal);
  }

  // route is what the page's address calls the game.
  get route() {
    return this.#info?.name ?? this.id;
  }

  get served() {
    return Boolean(this.#info?.own);
  }

  // mine is its entry in "My games", if it has one.
  get mine() {
    return this.#game;
  }

  // conflict says that the served file has changed since it was edited here.
  get conflict() {
    return this.served && Boolean(this.#game) && this.#game.base !== this.#original;
  }

  // ruleset is the game as "My games" would hold a copy of it.
  get ruleset() {
    const file = this.#game?.file ?? (this.served ? this.#info.name : `${this.#info.name}.roka`);
    return { file, text: this.text, files: (this.#info ?? this.#game).files ?? [] };
  }

  // warnings say how an opened file's encoding was guessed, until its first edit.
  get warnings() {
    return this.#game?.guesses ?? [];
  }

  get zillions() {
    return isZillions(this.ruleset.file);
  }

  get #original() {
    return withSettings(this.#info.text, this.opening.settings);
  }

  // rules is what a request needs in order to play by a text.
  rules(source = this.text) {
    return { game: this.route, file: (this.#info ?? this.#game).file, source, files: filesOf({ ...this.ruleset, text: source }) };
  }

  fileName(extension) {
    return stemOf(this.ruleset.file) + extension;
  }

  restore(part) {
    return restore(this.id, part);
  }

  store(part, value) {
    store(this.id, part, value);
  }

  // onChange calls back when another tab stores a part.
  onChange(wanted, changed) {
    onChangeElsewhere((id, part) => id === this.id && part === wanted && changed(), this.#closeSignal);
  }

  // onText calls back when the text, or one that it needs, changes other than by edit.
  onText(changed) {
    this.#onText = changed;
  }

  // accept notes a text that has no mistakes.
  accept(text) {
    this.playable = text;
  }

  edit(text) {
    if (text === this.text) return;
    // This tab may have missed another's edit, and a file's deleted edits have its id.
    const stored = myGame(this.id);
    const { ruleset } = this;
    const forks = this.#info && !this.served;
    if (forks) this.#fork();
    const game = this.#game ?? { ...ruleset, id: this.id, base: this.served ? this.#original : undefined };
    setText({ ...game, files: ruleset.files, playable: this.playable, deleted: undefined, guesses: undefined }, text);
    if (stored && stored.text !== this.text) {
      add(stored);
      if (!stored.deleted) notify("These rules were also changed in another tab. That text is kept under My games.");
    }
    if (forks) notify(`Your changes are kept under My games. ${titleOf(ruleset)} itself stays as it was.`);
    this.#refresh({ quietly: true });
  }

  // keepEdits settles a conflict for the text in the page.
  keepEdits() {
    put({ ...this.#game, base: this.#original });
  }

  // #fork leaves the shipped game, and takes a copy of its moves along.
  #fork() {
    const parts = partsOf(this.id);
    [this.id, this.#info] = [newId(), undefined];
    for (const [part, value] of parts) this.store(part, value);
  }

  #refresh({ quietly = false } = {}) {
    const stored = myGame(this.id);
    const saved = this.served && stored?.text === this.#original;
    if (saved) forget(stored);
    // A game that another tab deletes for good stays here until this one is closed.
    if (this.#info) this.#game = saved || stored?.deleted ? undefined : stored;
    else this.#game = stored ?? this.#game;
    this.text = this.#game?.text ?? this.#original;
    const rules = JSON.stringify(this.rules());
    if (rules !== this.#lastRules && !quietly) this.#onText();
    this.#lastRules = rules;
    this.dispatchEvent(new Event("change"));
  }

  // watch follows the served file, for as long as the game is open.
  async watch() {
    while (this.served) {
      await sleep(POLL_MS);
      this.#info = await getGame(this.#info.name, this.#closeSignal);
      this.#refresh();
    }
  }

  // download gives a file that needs no other but those on disk. Its name is no
  // parent's, so it takes the place of none.
  async download() {
    const rules = this.rules();
    const name = freeFile(this.ruleset, rules.files);
    if (rules.files.length === (this.#info?.files?.length ?? 0)) return download(name, this.text);
    try {
      download(name, (await post("flatten", rules)).text);
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      download(name, this.text);
      for (const { file, text } of rules.files) if (!file.startsWith("<")) download(file, text);
      notify("These rules cannot be joined into one file, so keep the downloaded files together.");
    }
  }
}
