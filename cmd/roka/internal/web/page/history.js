// The undo history of a text. A text area's own is lost when a script sets its value.

const MAX_STEPS = 500;

export class History {
  #texts;
  #at = 0;
  #step;

  constructor(text) {
    this.#texts = [text];
  }

  // add records a change. Changes in a row that name the same step are undone together.
  add(text, step) {
    if (text === this.#texts[this.#at]) return;
    const joins = step !== undefined && step === this.#step && text !== this.#texts[this.#at - 1];
    this.#texts = [...this.#texts.slice(0, joins ? this.#at : this.#at + 1), text].slice(-MAX_STEPS);
    this.#at = this.#texts.length - 1;
    this.#step = step;
  }

  // can and move take -1 to undo, and 1 to redo.
  can(way) {
    return this.#at + way in this.#texts;
  }

  move(way) {
    this.#step = undefined;
    return this.#texts[(this.#at += way)];
  }
}
