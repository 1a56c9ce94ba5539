// The list of a Zillions file's variants.

import { $, el, rebuild } from "./dom.js";

// showVariants calls chosen(number) when another is picked. Without it, the last one given stays.
export function showVariants(variants, chosen) {
  const list = $("variant");
  const options = variants.map(({ number, title }) => el("option", { value: number }, title ? `${number}. ${title}` : `Variant ${number}`));
  rebuild(list, options.map(({ text }) => text), () => options);
  list.value = variants.find((variant) => variant.chosen)?.number ?? "";
  list.hidden = variants.length < 2 && variants.every((variant) => variant.chosen);
  if (chosen) list.onchange = () => chosen(list.value);
}
