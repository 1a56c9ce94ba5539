// A control for each of a ruleset's settings. The text is their only state.

import { $, el, rebuild, setText } from "./dom.js";
import * as editor from "./editor.js";
import { folded, settingIn, settingsIn, withSetting } from "./tokens.js";

const list = $("settings");
let inherited = [];
// writer is the control whose change is being written, and step the undo step that it adds to.
let writer;
let step;

// inherit takes the texts of the parents, nearest first, and the names of the settings that
// the engine last found. Those tell which were dropped, and which go by their fallback names.
export function inherit(parents, names) {
  inherited = parents.toReversed().flatMap(settingsIn).flatMap((setting) => {
    const renamed = setting.fallback && names?.find((name) => name.endsWith(setting.fallback));
    const name = renamed || setting.name;
    return names?.some((known) => folded(known) === folded(name)) === false ? [] : { ...setting, name };
  });
  showSettings();
}

// currentSettings returns [{name, value, least, most}], as the text now gives them.
export const currentSettings = () =>
  [...new Map([...inherited, ...settingsIn(editor.text())].map((setting) => [folded(setting.name), setting])).values()];

// setSetting writes a value, unless it would spill into the rest of the text. An inherited range is kept.
export function setSetting(name, value, undoStep) {
  const { least, most } = (!settingIn(editor.text(), name) && inherited.findLast((setting) => setting.name === name)) || {};
  const text = withSetting(editor.text(), name, least === undefined ? value : `${value} from ${least} to ${most}`);
  const fits = value !== "" && settingIn(text, name)?.value === value;
  if (fits) editor.replaceText(text, undoStep);
  return fits;
}

function typeOf(value) {
  if (/^(yes|no)$/i.test(value)) return "checkbox";
  return /^-?\d+(\.\d+)?$/.test(value) ? "number" : "text";
}

// showSettings keeps the controls where it can, so that one in use does not lose the focus.
export function showSettings() {
  const settings = currentSettings();
  rebuild(list, settings.map(({ name }) => folded(name)), () => settings.map(control));
  list.hidden = settings.length === 0;
  settings.forEach(({ value, least, most }, i) => {
    const [, input, range] = list.children[i].children;
    setText(range, least === undefined ? "" : `${least} to ${most}`);
    if (input === writer) return;
    Object.assign(input, { type: typeOf(value), min: least ?? "", max: most ?? "", ariaInvalid: null });
    Object.assign(input, { value, checked: folded(value) === "yes" });
    input.setAttribute("list", /orthogonal|diagonal|^all$|north|south|east|west|forward|sideways/i.test(value) ? "directions" : "");
    input.parentElement.classList.toggle("long", value.length > 24);
  });
}

function control({ name }) {
  const input = el("input", { name, step: "any", spellcheck: false, autocapitalize: "off", autocomplete: "off" });
  input.oninput = () => {
    const value = input.type === "checkbox" ? (input.checked ? "yes" : "no") : input.value.trim().replace(/\s+/g, " ");
    writer = input;
    input.ariaInvalid = !setSetting(name, value, (step ??= Symbol()));
    writer = undefined;
  };
  input.onchange = input.onblur = () => {
    step = undefined;
    queueMicrotask(showSettings); // A control also loses the focus as it is being removed.
  };
  return el("label", { className: "setting" }, el("span", {}, name.replaceAll("_", " ")), input, el("small", { className: "quiet" }));
}
