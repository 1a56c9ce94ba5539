// Takes in the pictures that the server draws.

import { el } from "./dom.js";

// The server escapes all text from a ruleset. The content security policy lets
// no other code parse markup, and would keep a script in a picture from running.
const trusted = globalThis.trustedTypes?.createPolicy("board", { createHTML: (markup) => markup });

const parse = (markup, type) => new DOMParser().parseFromString(trusted?.createHTML(markup) ?? markup, type);

// liveSVG returns a picture as elements of the page.
export const liveSVG = (markup) => document.adoptNode(parse(markup, "image/svg+xml").documentElement);

// liveHTML returns the elements of a document's body.
export const liveHTML = (markup) => parse(markup, "text/html").body.children;

// image returns a picture that is only to be looked at.
export const image = (markup) => el("img", { src: `data:image/svg+xml,${encodeURIComponent(markup)}`, alt: "" });
