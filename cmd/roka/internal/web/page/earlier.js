// The games that others have replaced, kept so that no slip loses one.

// Past this many, the shortest of the older ones goes.
const MOST_GAMES = 12;

export const lengthOf = ({ progress, line = [] }) => Math.max(progress.moves.length, line.length);

// earlierGames returns them as the part "game" held them, the latest first.
export function earlierGames(stored) {
  const games = stored.restore("earlier")?.games;
  return Array.isArray(games) ? games.filter(isGame) : [];
}

const isGame = (game) => Array.isArray(game?.progress?.moves);
const keyOf = ({ progress: { variant, start, moves }, line = [] }) => JSON.stringify([variant, start, moves, line]);
const allBut = (stored, game) => earlierGames(stored).filter((other) => keyOf(other) !== keyOf(game));
const storeGames = (stored, games) => stored.store("earlier", { version: 1, games });

// keepGame adds a game, and reports whether it has any moves to keep.
export function keepGame(stored, game) {
  if (!isGame(game) || lengthOf(game) === 0) return false;
  const older = allBut(stored, game);
  if (older.length >= MOST_GAMES) older.splice(older.map(lengthOf).lastIndexOf(Math.min(...older.map(lengthOf))), 1);
  storeGames(stored, [game, ...older]);
  return true;
}

export const forgetGame = (stored, game) => storeGames(stored, allBut(stored, game));
