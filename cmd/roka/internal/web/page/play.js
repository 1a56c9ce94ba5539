// The play view: shows a game, and ties the board and the buttons to it.

import { animateMove, showBoard } from "./board.js";
import { $, button, capitalised, confirmed, download } from "./dom.js";
import { Game } from "./game.js";
import { useKeys } from "./keys.js";
import { showHistory, showLegal, showNotice, showRules, showStatus, showLegend } from "./panels.js";
import { showDrag, usePointer } from "./pointer.js";
import { showSeats } from "./seats.js";
import { store, restore } from "./storage.js";
import { Values } from "./values.js";

// openPlayView returns the game, which has no rules until it is given some.
export function openPlayView(info, closeSignal) {
  let shown;
  const game = new Game(info, closeSignal, (arrived) => {
    if (closeSignal.aborted) return;
    if (!game.view) showBoard(null);
    else if (game.view !== shown) showView(game, arrived);
    shown = game.view;
    showControls(game);
    values.update();
  });
  const values = new Values(game, closeSignal);
  showBoard(null);
  showControls(game);
  values.update();
  $("title").textContent = info.name;
  $("typed").value = "";
  connect(game, values);
  return game;
}

function connect(game, values) {
  const pick = (cell) => game.view.human && game.act("click", cell);
  const drag = (from, to) => game.view.human && game.act("drag", `${from} ${to}`);
  usePointer({ pick, drag, lift: (cell) => game.lift(cell) });
  useKeys({ pick, back: () => game.act("back"), cancel: () => game.cancel() });
  $("undo").onclick = () => game.undo();
  $("redo").onclick = () => game.redo();
  $("hint").onclick = () => game.hint();
  $("resign").onclick = () => game.act("resign");
  $("restart").onclick = async () => {
    if (!game.inPlay || (await confirmed("Leave this game unfinished, and start another?", "New game"))) game.restart();
  };
  $("turn").onclick = () => {
    store(game.name, "turned", restore(game.name, "turned") ? null : true);
    showView(game);
    values.update();
  };
  $("download-game").onclick = async () => {
    const text = await game.save();
    if (text) download(`${game.name.replace(/\.(roka|zrf)$/i, "")}.save`, text);
  };
  $("typing").onsubmit = async (event) => {
    event.preventDefault();
    const move = $("typed").value;
    if (!move.trim()) return;
    await game.act("play", move);
    if (!game.notice && $("typed").value === move) $("typed").value = "";
  };
}

function showView(game, arrived) {
  const { view } = game;
  showBoard(view.board, restore(game.name, "turned"));
  showDrag();
  if (arrived) animateMove(arrived);
  showRules(view);
  showSeats(view, { seat: (side, player) => game.seat(side, player), hold: (kind) => game.act("hold", kind) });
  showLegend(view);
  showHistory(view, game.undone);
  showLegal(view);
}

function showControls(game) {
  const { view } = game;
  $("side").hidden = !view;
  showStatus(view ?? { status: "" }, game.searching !== "");
  showNotice(game.notice || promptText(game), game.notice !== "");
  showChoices(choicesOf(game));
  if (!view) return;
  $("undo").disabled = !view.can_undo;
  $("redo").disabled = game.undone.length === 0 || view.over;
  $("hint").disabled = !view.human;
  $("resign").disabled = view.over || game.unattended;
}

function promptText({ view, searching }) {
  if (searching) return searching === "hint" ? "Looking for a good move" : "The computer is thinking";
  return view?.hint ? `Hint: ${view.hint}. ${view.prompt}` : (view?.prompt ?? "");
}

// choicesOf lists the buttons under the board, each as [label, action, class].
function choicesOf(game) {
  const { view } = game;
  if (!view) return game.notice ? [["New game", () => game.restart(), "primary"]] : [];
  if (view.over) return [["Play again", () => game.restart(), "primary"]];
  if (!view.human && game.paused) return [["Go on", () => game.setPaused(false), "primary"]];
  if (game.unattended) return [["Pause", () => game.setPaused(true)]];
  const choices = (view.choices ?? []).map(({ move, label }) => [capitalised(label), () => game.act("play", move), "primary"]);
  return view.entry.path?.length > 1 ? [...choices, ["Back", () => game.act("back")]] : choices;
}

// showChoices keeps the buttons that it can, and with them the focus.
function showChoices(choices) {
  const row = $("choices");
  if (row.children.length === choices.length && choices.every(([label], i) => row.children[i].textContent === label)) {
    choices.forEach(([, action], i) => (row.children[i].onclick = action));
    return;
  }
  const focused = row.contains(document.activeElement);
  row.replaceChildren(...choices.map((choice) => button(...choice)));
  if (focused) (row.firstChild ?? $("board").querySelector('[tabindex="0"]'))?.focus({ preventScroll: true });
}
