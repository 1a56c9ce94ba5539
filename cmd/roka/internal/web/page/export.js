// The button that gives a game as one file.

import { getExport, post, ServerError } from "./api.js";
import { $, download, notify } from "./dom.js";
import { loadWeights, weightsNamed } from "./weights.js";

// MAX_BYTES is the server's maxExport.
const MAX_BYTES = 7_000_000;

export function offerExport(stored) {
  $("export").onclick = async () => {
    $("export").disabled = true;
    notify("Making the file…");
    try {
      notify(await exportGame(stored));
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      notify(`No file was made: ${error.message}`);
    } finally {
      $("export").disabled = false;
    }
  };
}

// exportGame gives the rules as they are edited, with the chosen variant and players, and any
// weights for them. It resolves to what the person should be told.
async function exportGame(stored) {
  const [name, rules] = [stored.fileName(".html"), stored.rules()];
  const { players, variant } = stored.restore("game")?.progress ?? stored.opening;
  const { problems, view } = await post("table", { ...rules, progress: { variant }, action: "show" });
  if (problems) throw new ServerError("the rules have mistakes, which the workshop shows.");

  const { start, moves } = variant === stored.opening.variant ? stored.opening : {};
  const { file, source: text, files } = rules;
  const game = { name: stored.ruleset.file, file, text, files, own: true, opening: { players, variant, start, moves } };
  await loadWeights(view.weights_name);
  const [html, weights] = [await getExport(), weightsNamed(view.weights_name)];
  const fileOf = (bundle) => new Blob([html.replace(/(?<=id="bundle">)[^<]*/, () => JSON.stringify(bundle).replaceAll("<", "\\u003c"))]);
  const whole = fileOf({ game, weights: weights && { ...weights, unsaved: undefined } });
  const fits = !weights || whole.size <= MAX_BYTES;
  download(name, fits ? whole : fileOf({ game }));
  if (!fits) return `The downloaded file has no trained computer, whose weights would take it past ${MAX_BYTES / 1e6} MB.`;
  return `The downloaded file plays this game in any browser, with no network${weights ? ", and has the trained computer" : ""}.`;
}
