// The classroom sheet: shows it, and prints it in place of the page.

import { post, ServerError } from "./api.js";
import { $, download, notify } from "./dom.js";
import { liveHTML } from "./picture.js";

// What is in a dialog cannot break into pages, so the printer gets a copy outside it.
const roots = ["sheet-preview", "printout"].map((id) => $(id).attachShadow({ mode: "open" }));

// showSheet takes the request that gives the game, and the name for a download.
export async function showSheet(rules, fileName, signal) {
  let html;
  try {
    html = await post("sheet", rules, signal);
  } catch (error) {
    if (error instanceof ServerError) return notify(`There is no sheet: ${error.message}.`);
    if (signal.aborted) return;
    throw error;
  }
  // The content security policy allows no style element.
  const [, css, body] = /<style>([^]*?)<\/style>[^]*?(<body>[^]*)/.exec(html);
  const [style, pages] = [new CSSStyleSheet(), new CSSStyleSheet()];
  style.replaceSync(css);
  pages.replaceSync(css.match(/^@page.*/gm).join(""));
  document.adoptedStyleSheets = [pages];
  for (const root of roots) {
    root.adoptedStyleSheets = [style];
    root.replaceChildren(...liveHTML(body));
  }
  $("download-sheet").onclick = () => download(fileName, html);
  $("sheet").showModal();
}

$("print-sheet").onclick = () => print();
$("close-sheet").onclick = () => $("sheet").close();
