// The list of games and the bin, and saved games coming and going.
//
// A screen's *view* has a `top` line, a `pane` that scrolls and a `dock` of buttons, and a *sheet*
// is a dialog that covers it: see core/page/stage.js. `left` is a signal that fires when the player
// leaves the screen.

import { call, download, newId } from "../../core/page/api.js";
import { button, fileButton, iconButton, link } from "../../core/page/controls.js";
import { counted, dotted, h } from "../../core/page/dom.js";
import { recalled, remember } from "../../core/page/memory.js";
import { heading, small, soft, wide } from "../../core/page/parts.js";
import { ask, closeSheet, openSheet, tell } from "../../core/page/stage.js";

/** @import { GameLine } from "wordplan-api" */
/** @import { Screen } from "../../core/page/stage.js" */

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const MOST_UNFINISHED = 3;
const AT_A_TIME = 200; // as many games as the planner lists in one answer

/** Hands a saved game to the player as a file. @param {string} id */
export const downloadGame = (id) =>
  download(`/games/${id}/file`, `wordplan-${id.slice(0, 6)}.json`);

/** Names a game by its first words, or else by its first letters. @param {GameLine} game */
const nameOf = ({ title, words, letters }) => (words || !letters ? title : `Letters ${letters}`);

/** Says what kind of game it is, unless it is a real one. @param {GameLine} game */
const kindOf = ({ practice, replay }) => (replay ? "replay" : practice && "practice");

/** Tells a game from the others, by its words, its score and its date. @param {GameLine} game */
function described(game) {
  const { total, unscored, size, words, over, ending, changed } = game;
  const score = unscored ? "score not known" : counted(total ?? 0, "point");
  // A damaged game has no total.
  const facts = total !== null && dotted(kindOf(game), size, score, counted(words, "word"));
  const badge =
    over && h("span", !ending || ending === "won" ? "badge" : "badge rare", ending ?? "finished");
  return [h("b", {}, nameOf(game)), " ", badge, small(facts), small(WHEN.format(changed * 1000))];
}

/** The latest unfinished games are remembered, since the app's planner takes seconds to list them. */
const latest = recalled("unfinished", { games: /** @type {GameLine[]} */ ([]) });

/** Notes which of the newest games are unfinished. @param {GameLine[]} games */
function noteUnfinished(games) {
  latest.games = games
    .filter(({ over, total }) => !over && total !== null)
    .slice(0, MOST_UNFINISHED);
  remember("unfinished", latest);
}

/** Brings the unfinished games up to date. @param {AbortSignal} left */
export const findUnfinishedGames = async (left) =>
  noteUnfinished(await call("GET", "/games", undefined, left));

/** Lists the latest unfinished games, for the first screen. */
export const unfinishedGames = () =>
  latest.games.map((game) => ({
    game: "alphabear",
    about: dotted(kindOf(game), nameOf(game), WHEN.format(game.changed * 1000)),
    address: `#/game/${game.id}`,
  }));

/** Adds a saved game's file to the list, and goes to that game. @param {File} file */
async function openFile(file) {
  const id = newId();
  await ask("Opening the game…", "PUT", `/games/${id}/file`, file);
  location.hash = `#/game/${id}`;
}

/**
 * Opens the list of games or, if the address ends in "bin", of deleted ones.
 * @param {AbortSignal} left
 * @param {string} rest
 * @returns {Promise<Screen>}
 */
export async function gamesScreen(left, rest) {
  const bin = rest === "bin";
  /** @type {GameLine[]} */
  let games = [];
  let more = false;

  /**
   * Fetches at least so many games. It starts from the newest each time, since games come and go.
   * @param {number} count
   */
  async function list(count = games.length) {
    /** @type {GameLine[]} */
    const found = [];
    do {
      /** @type {GameLine[]} */
      const page = await call("GET", `/games?skip=${found.length}&deleted=${bin}`, undefined, left);
      found.push(...page);
      more = page.length === AT_A_TIME;
    } while (more && found.length < count);
    games = found;
    if (!bin) noteUnfinished(games);
  }

  /** Moves a game to the bin. @param {GameLine} game */
  async function discard(game) {
    await call("DELETE", `/games/${game.id}`);
    closeSheet();
    tell(`${nameOf(game)} is in the bin`, ["Undo", () => restore(game)]);
    await list();
  }

  /** Takes a game out of the bin. @param {GameLine} game */
  async function restore(game) {
    await call("POST", `/games/${game.id}/restore`).finally(() => list());
    tell(`${nameOf(game)} is back among your games`);
  }

  /** Deletes a game in the bin for good. @param {GameLine} game */
  async function destroy(game) {
    await call("DELETE", `/bin/${game.id}`);
    closeSheet();
    tell(`${nameOf(game)} is deleted for good`);
    await list();
  }

  /** Draws a game's line, with its buttons. @param {GameLine} game */
  function line(game) {
    const [key, name] = [{ "data-key": game.id }, nameOf(game)];
    const asking = () => openSheet({ name: bin ? "destroy" : "delete", game });
    const remove = iconButton("bin", bin ? `Delete ${name} for good` : `Delete ${name}`, asking);
    const back = button("Restore", () => restore(game));
    if (bin) return h("li", key, wide(...described(game)), back, remove);
    const opener = h("a", { class: "grow", href: `#/game/${game.id}` }, ...described(game));
    const saver = iconButton("download", `Download ${name}`, () => downloadGame(game.id));
    return h("li", key, opener, saver, remove);
  }

  await list();
  const none = bin ? "The bin is empty." : "None yet. Every game that you start is kept here.";
  return {
    onFile: openFile,
    shunsPictures: () => true,
    view: () => ({
      top: [
        heading(bin ? "The bin" : "My games"),
        !bin && link("Progress", "#/progress", "quiet"),
        bin ? link("My games", "#/games", "quiet") : link("Bin", "#/games/bin", "quiet"),
      ],
      pane: [
        !bin && fileButton("Open a saved game", ".json,application/json", openFile),
        games.length ? h("ul", "card lines", ...games.map(line)) : soft(none),
        more && button("Older games", () => list(games.length + 1)),
      ],
    }),
    sheets: {
      delete: ({ game }) => ({
        title: "Move this game to the bin?",
        body: [h("p", "card", ...described(game)), soft("You can bring it back from there.")],
        action: ["Move to the bin", () => discard(game)],
      }),
      destroy: ({ game }) => ({
        title: "Delete this game for good?",
        body: [h("p", "card", ...described(game)), soft("This cannot be undone.")],
        action: ["Delete it for good", () => destroy(game)],
      }),
    },
  };
}
