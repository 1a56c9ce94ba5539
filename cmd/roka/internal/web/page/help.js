// Says what a word means, for the word at the caret and the one under the mouse.

import { post, ServerError, sleep } from "./api.js";
import { $, el } from "./dom.js";
import * as editor from "./editor.js";
import { withCode } from "./markdown.js";
import { openReference } from "./reference.js";

// The caret or the mouse must rest this long.
const REST_MS = 300;

const tip = $("tip");
// On a touch screen the keyboard would hide the strip under the text.
const touch = matchMedia("(pointer: coarse)");

// describe shows one meaning of a word.
export const describe = ({ name, kind, detail, doc, from }) =>
  el("div", { className: "meaning" },
    el("p", {}, el("b", {}, name), el("span", { className: "quiet" }, from ? `${kind}, from ${from}` : kind)),
    doc && el("p", {}, ...withCode(doc)),
    detail && el("pre", {}, detail));

// asker returns a function that asks a route about a place in the text, and forgets the
// question before. It resolves to nothing if it is superseded or refused.
export function asker(route, stored, signal) {
  let last;
  return async (offset, delay, more) => {
    last?.abort();
    const wanted = AbortSignal.any([(last = new AbortController()).signal, signal]);
    if (delay) await sleep(delay);
    if (wanted.aborted || offset === undefined) return undefined;
    try {
      return await post(route, { ...stored.rules(editor.text()), offset, ...more }, wanted);
    } catch (error) {
      if (!wanted.aborted && !(error instanceof ServerError)) throw error;
    }
  };
}

export function offerHelp(stored, signal) {
  const [atCaret, atMouse] = [asker("explain", stored, signal), asker("explain", stored, signal)];
  const on = (type, listener, target = editor.area) => target.addEventListener(type, listener, { signal, capture: true });
  let word;
  let hovered;
  // typed says that the caret was last moved by typing, which brings up no tip.
  let typed = false;

  function showTip(reply) {
    tip.hidden = true;
    if (!reply?.words) return;
    tip.replaceChildren(...reply.words.map(describe));
    editor.placeAt(tip, reply.start, true);
  }

  function hover(offset) {
    if (offset === hovered) return;
    hovered = offset;
    showTip();
    atMouse(offset, REST_MS).then((reply) => reply && showTip(reply));
  }

  function showHelp(meanings) {
    word = meanings?.[0].name;
    $("meanings").replaceChildren(...(meanings ?? []).map(describe));
  }

  async function followCaret() {
    if (touch.matches) showTip();
    const reply = await atCaret(editor.caret(), REST_MS);
    if (reply) showHelp(reply.words);
    if (reply && touch.matches && !typed && $("completions").hidden) showTip(reply);
  }

  function hide() {
    hover(undefined);
    showTip();
  }

  showHelp();
  on("caret", followCaret);
  on("click", followCaret);
  on("pointerdown", () => (typed = false));
  on("textchange", () => {
    typed = true;
    hide();
    if (document.activeElement === editor.area) followCaret();
    else showHelp();
  });
  on("pointermove", ({ pointerType, buttons, x, y }) => pointerType === "mouse" && hover(buttons ? undefined : editor.wordAt(x, y)));
  on("pointerleave", ({ pointerType }) => pointerType === "mouse" && hide());
  on("blur", hide);
  on("scroll", hide, window);
  on("resize", hide, window);
  on("keydown", (event) => {
    typed = false;
    hide();
    if (event.key !== "F1") return;
    event.preventDefault();
    openReference(word);
  });
  $("read-more").onclick = () => openReference(word);
  signal.addEventListener("abort", hide);
}
