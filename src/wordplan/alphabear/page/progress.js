// Across the player's games: the points lost on a turn, and the commonest mistake.

import { follow } from "../../core/page/api.js";
import { chart } from "../../core/page/chart.js";
import { button, card, link } from "../../core/page/controls.js";
import { counted, dotted, h } from "../../core/page/dom.js";
import { heading, item, row, small, soft, spinner } from "../../core/page/parts.js";
import { WHEN } from "./games.js";
import { announce, attempt, draw } from "../../core/page/stage.js";

/** @import { GameProgress, Progress, Update } from "wordplan-api" */
/** @import { Screen } from "../../core/page/stage.js" */

const BETWEEN_SAVES = 5; // seconds. The app stores the words judged only when a request ends

const UNSCALED = "These leave out any bear's percent, so that games compare.";

/**
 * Opens the screen, which fills in as the games are reviewed.
 * @param {AbortSignal} left fires when the player leaves the screen
 * @returns {Screen}
 */
export function progressScreen(left) {
  /** @type {Progress | null} */
  let trend = null;
  let news = "Reviewing your games…";
  let running = false;

  /** Asks for the trend. The planner goes on from the words that it has judged before. */
  async function review() {
    const take = (/** @type {Update} */ update) => {
      trend = update.trend ?? trend;
      news = update.progress ?? news;
      draw();
    };
    running = true;
    const path = `/progress?pause_after=${BETWEEN_SAVES}`;
    await follow(path, left, take, true).finally(() => (running = false));
    news = trend?.summary ?? news;
    announce(news);
  }

  attempt(review);
  const view = () => {
    const games = trend?.games ?? [];
    return {
      top: [heading("My progress"), link("My games", "#/games", "quiet")],
      pane: [
        row(running && spinner(), h("p", { id: "summary" }, news)),
        !running && trend?.unreviewed !== 0 && button("Go on", review),
        games.length > 0 &&
          card("Points lost a turn, game by game", chart(games, "game", 1), small(UNSCALED)),
        games.length > 0 && h("ol", "card lines", ...games.map(line).reverse()),
      ],
    };
  };
  return { view };
}

/** Draws one game's line in the list. @param {GameProgress} game @param {number} number */
function line({ id, changed, turns, lost, mistakes }, number) {
  const costly = mistakes.length > 0 && `${mistakes.length} costly`;
  const about = [
    h("b", {}, WHEN.format(changed * 1000)),
    small(dotted(counted(turns, "word"), costly)),
  ];
  const review = h("a", { class: "grow", href: `#/review/${id}` }, ...about);
  const cost = h("span", lost ? "points lost" : "points", `${lost.toFixed(1)} a turn`);
  return item(soft(`${number + 1}`), review, cost);
}
