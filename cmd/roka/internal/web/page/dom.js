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

// download offers a text to be saved as a file.
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// confirmed asks a question, and resolves to whether the answer was yes.
export function confirmed(question, yes) {
  const dialog = $("confirm");
  $("confirm-question").textContent = question;
  $("confirm-yes").textContent = yes;
  $("confirm-yes").onclick = () => dialog.close("yes");
  $("confirm-no").onclick = () => dialog.close("no");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}
