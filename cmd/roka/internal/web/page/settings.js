// A control for each of a ruleset's settings.

import { $, el, rebuild } from "./dom.js";

function kindOf(value) {
  if (/^(yes|no)$/i.test(value)) return "checkbox";
  return /^-?\d+$/.test(value) ? "number" : "text";
}

// showSettings calls changed(name, value) when a control is used. Controls are
// kept where they can be, so that one in use does not lose the focus.
export function showSettings(settings, changed) {
  const list = $("settings");
  rebuild(list, settings.map(({ name, value }) => [name, kindOf(value)]), () => settings.map(control));
  list.hidden = settings.length === 0;
  list.querySelectorAll("input").forEach((input, i) => {
    const { name, value } = settings[i];
    if (input.type === "checkbox") input.checked = value.toLowerCase() === "yes";
    else if (input !== document.activeElement) input.value = value;
    input.oninput = () => valueOf(input) && changed(name, valueOf(input));
  });
}

function valueOf(input) {
  if (input.type === "checkbox") return input.checked ? "yes" : "no";
  return input.value.replace(/[#;"{}]/g, "").trim(); // These signs would spill into the rest of the text.
}

function control({ name, value }) {
  const input = el("input", { type: kindOf(value), name, spellcheck: false, autocapitalize: "off", autocomplete: "off" });
  if (/orthogonal|diagonal|^all$|north|south|east|west|forward|sideways/i.test(value)) input.setAttribute("list", "directions");
  return el("label", { className: value.length > 24 ? "setting long" : "setting" }, el("span", {}, name.replaceAll("_", " ")), input);
}
