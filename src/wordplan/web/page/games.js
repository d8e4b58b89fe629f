// The list of games, and saved games coming and going.

import { call, newId } from "./api.js";
import { button, confirmFirst, counted, fileButton, h } from "./dom.js";

/** @import { GameLine } from "wordplan-api" */
/** @import { Stage } from "./main.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {Stage} stage */
export async function gamesScreen(stage) {
  /** @type {GameLine[]} */
  const games = await call("GET", "/games");
  const open = (stage.onFile = async (/** @type {File} */ file) => {
    const id = newId();
    await call("PUT", `/games/${id}/file`, file);
    location.hash = `#/game/${id}`;
  });
  const line = (/** @type {GameLine} */ { id, title, points, words, changed }) => {
    const remove = () => call("DELETE", `/games/${id}`).then(() => gamesScreen(stage));
    const facts =
      points === null ? "" : `${counted(points, "point")} from ${counted(words, "word")}`;
    return h(
      "li",
      {},
      h(
        "a",
        { class: "grow", href: `#/game/${id}` },
        h("b", {}, title),
        h("small", {}, facts),
        h("small", {}, WHEN.format(changed * 1000)),
      ),
      h(
        "a",
        {
          class: "button quiet",
          href: `/api/games/${id}/file`,
          download: "",
          "aria-label": `Download ${title}`,
        },
        "↓",
      ),
      button("✕", () => confirmFirst("Delete this game?", "Delete", remove), {
        class: "quiet",
        "aria-label": `Delete ${title}`,
      }),
    );
  };
  stage.show(
    h(
      "div",
      "narrow stack",
      h("h1", {}, "My games"),
      fileButton("Open a saved game", ".json,application/json", open),
      games.length
        ? h("ul", "card lines", ...games.map(line))
        : h("p", "soft", "None yet. Every game that you start is kept here."),
    ),
  );
}
