// The list of games and the bin, and saved games coming and going.

import { call, download, newId } from "../../core/page/api.js";
import { button, fileButton, iconButton, link } from "../../core/page/controls.js";
import { counted, dotted, h } from "../../core/page/dom.js";
import { closeSheet, openSheet, slowly, tell } from "../../core/page/stage.js";

/** @import { GameLine } from "wordplan-api" */
/** @import { Screen } from "../../core/page/stage.js" */

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const AT_A_TIME = 200;

/** @param {string} id */
export const downloadGame = (id) =>
  download(`/games/${id}/file`, `wordplan-${id.slice(0, 6)}.json`);

/** @param {GameLine} game */
const nameOf = ({ title, words, letters }) => (words || !letters ? title : `Letters ${letters}`);

/** @param {GameLine} game */
const described = (game) => [
  h("b", {}, nameOf(game)),
  " ",
  game.over && h("span", "badge", "finished"),
  h(
    "small",
    {},
    game.total === null
      ? ""
      : dotted(
          game.practice && "practice",
          game.size,
          game.unscored ? "score not known" : counted(game.total, "point"),
          counted(game.words, "word"),
        ),
  ),
  h("small", {}, WHEN.format(game.changed * 1000)),
];

/** @param {File} file */
async function openFile(file) {
  const id = newId();
  await slowly("Opening the game…", (signal) => call("PUT", `/games/${id}/file`, file, signal));
  location.hash = `#/game/${id}`;
}

/** @param {AbortSignal} left @param {string} rest @returns {Promise<Screen>} */
export async function gamesScreen(left, rest) {
  const bin = rest === "bin";
  /** @type {GameLine[]} */
  let games = [];
  let more = false;

  /** From the newest, since games come and go meanwhile. @param {number} count at least so many */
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
  }

  /** @param {GameLine} game */
  async function discard(game) {
    await call("DELETE", `/games/${game.id}`);
    closeSheet();
    tell(`${nameOf(game)} is in the bin`, ["Undo", () => restore(game)]);
    await list();
  }

  /** @param {GameLine} game */
  async function restore(game) {
    await call("POST", `/games/${game.id}/restore`).finally(() => list());
    tell(`${nameOf(game)} is back among your games`);
  }

  /** @param {GameLine} game */
  async function destroy(game) {
    await call("DELETE", `/bin/${game.id}`);
    closeSheet();
    tell(`${nameOf(game)} is deleted for good`);
    await list();
  }

  /** @param {GameLine} game */
  const line = (game) =>
    h(
      "li",
      { "data-key": game.id },
      ...(bin
        ? [
            h("span", "grow", ...described(game)),
            button("Restore", () => restore(game)),
            iconButton("bin", `Delete ${nameOf(game)} for good`, () =>
              openSheet({ name: "destroy", game }),
            ),
          ]
        : [
            h("a", { class: "grow", href: `#/game/${game.id}` }, ...described(game)),
            iconButton("download", `Download ${nameOf(game)}`, () => downloadGame(game.id)),
            iconButton("bin", `Delete ${nameOf(game)}`, () => openSheet({ name: "delete", game })),
          ]),
    );

  await list();
  const none = bin ? "The bin is empty." : "None yet. Every game that you start is kept here.";
  return {
    onFile: openFile,
    shunsPictures: () => true,
    view: () => ({
      top: [
        h("h1", "grow", bin ? "The bin" : "My games"),
        !bin && link("Progress", "#/progress", "quiet"),
        bin ? link("My games", "#/games", "quiet") : link("Bin", "#/games/bin", "quiet"),
      ],
      pane: [
        !bin && fileButton("Open a saved game", ".json,application/json", openFile),
        games.length ? h("ul", "card lines", ...games.map(line)) : h("p", "soft", none),
        more && button("Older games", () => list(games.length + 1)),
      ],
    }),
    sheets: {
      delete: ({ game }) => ({
        title: "Move this game to the bin?",
        body: [
          h("p", "card", ...described(game)),
          h("p", "soft", "You can bring it back from there."),
        ],
        action: ["Move to the bin", () => discard(game)],
      }),
      destroy: ({ game }) => ({
        title: "Delete this game for good?",
        body: [h("p", "card", ...described(game)), h("p", "soft", "This cannot be undone.")],
        action: ["Delete it for good", () => destroy(game)],
      }),
    },
  };
}
