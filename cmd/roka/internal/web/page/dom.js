// Small helpers for the document. Text goes in as text, never as markup.

export const $ = (id) => document.getElementById(id);

// el makes an element with some properties and children.
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

// rebuild replaces an element's children only if what they are built from has
// changed, so that the focus and an open list survive a redraw.
export function rebuild(element, inputs, build) {
  const key = JSON.stringify(inputs);
  if (element.dataset.key !== key) element.replaceChildren(...build());
  element.dataset.key = key;
}

export const button = (label, onclick, className = "") => el("button", { type: "button", onclick, className }, label);

// setText leaves equal text alone, so that a screen reader does not repeat it.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// capitalised leaves alone a text that begins with a cell or a move.
export const capitalised = (text) => text.replace(/^(?![a-z]{1,2}\d)./u, (first) => first.toUpperCase());

export const inWords = (name) => capitalised(name.replaceAll("_", " "));

// download offers a text or some bytes to be saved as a file.
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// answer shows a dialog, and resolves to the value of the button that closed it, or to "".
export function answer(dialog) {
  dialog.querySelector(".cancel").onclick = () => dialog.close("");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

// confirmed asks a question, and resolves to whether the answer was yes.
export async function confirmed(question, yes, { cancellable = true } = {}) {
  $("confirm-question").textContent = question;
  $("confirm-no").hidden = !cancellable;
  $("confirm-yes").textContent = yes;
  $("confirm-yes").onclick = () => $("confirm").close("yes");
  return (await answer($("confirm"))) === "yes";
}

// tell shows a message that must not be missed, and resolves once it has been read.
export async function tell(message) {
  await confirmed(message, "OK", { cancellable: false });
}

const TOAST_MS = 8000;
let toastTimer;

// notify shows a passing message, and any [label, action] as a button.
export function notify(message, [label, action] = []) {
  const clear = () => $("toast").replaceChildren();
  const offer = label && button(label, () => (clear(), action()));
  $("toast").replaceChildren(el("p", { hidden: !message }, el("span", {}, message), offer));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clear, offer ? 2 * TOAST_MS : TOAST_MS);
}
