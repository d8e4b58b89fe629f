// What each word of a game cost.
//
// A *verdict* says what one word cost against best play. The planner streams them one at a time.

import { call, follow } from "../../core/page/api.js";
import { chart } from "../../core/page/chart.js";
import { button, card, link } from "../../core/page/controls.js";
import { counted, h } from "../../core/page/dom.js";
import { heading, row, soft, spinner } from "../../core/page/parts.js";
import { gain } from "./advice.js";
import { downloadGame } from "./games.js";
import { replay } from "./practice.js";
import { announce, attempt, draw } from "../../core/page/stage.js";
import { verdictView } from "./verdict.js";

/** @import { GameView, Update, Verdict } from "wordplan-api" */
/** @import { Screen } from "../../core/page/stage.js" */

/**
 * Opens the review of a game, which fills in as its words are judged.
 * @param {AbortSignal} left fires when the player leaves the screen
 * @param {string} id
 * @returns {Promise<Screen>}
 */
export async function reviewScreen(left, id) {
  /** @type {GameView} */
  const game = await call("GET", `/games/${id}`, undefined, left);
  /** @type {Verdict[]} */
  const verdicts = [];
  /** These turns are known only once every word is judged. @type {number[] | null} */
  let costliest = null;
  let [running, judging] = [false, new AbortController()];
  const stop = () => judging.abort();
  left.addEventListener("abort", stop);

  /** Asks for the review, which goes on from the words already judged, and draws each verdict. */
  async function judge() {
    let turn = 0;
    const take = (/** @type {Update} */ update) => {
      if (update.work) turn = 0;
      if (update.verdict) verdicts[turn++] = update.verdict;
      costliest = update.costliest ?? costliest;
      if (turn >= verdicts.length) draw();
    };
    [running, judging] = [true, new AbortController()];
    // The app stores a verdict only when its request ends, so each word gets a request of its own.
    const path = `/games/${id}/review?pause_after=0`;
    await follow(path, judging.signal, take, true).finally(() => (running = false));
    announce(summary());
  }

  /** Says how far the review has come or, once it is done, which words cost the most. */
  function summary() {
    const done = `${verdicts.length} of ${counted(game.words.length, "word")}`;
    if (!costliest) return `${running ? "Judged" : "Stopped after"} ${done}.`;
    if (!game.words.length) return "No word has been played yet.";
    if (!verdicts.length) return "No word of this game can be judged.";
    const named = costliest.map((turn) => `${verdicts[turn].word} (turn ${turn + 1})`);
    if (named.length) return `The costliest: ${named.join(", ")}.`;
    if (verdicts.some((verdict) => verdict.cost)) return "No word put the win at risk.";
    return "No word clearly cost you anything.";
  }

  const bars = () =>
    verdicts.map(({ cost }, turn) => ({ lost: cost, costly: costliest?.includes(turn) }));

  const view = () => ({
    top: [heading("Review"), !game.unscored && h("b", {}, counted(game.total, "point"))],
    pane: [
      row(
        running && spinner(),
        h("p", { class: "grow", id: "summary" }, summary()),
        running ? button("Stop", stop) : !costliest && button("Go on", judge),
      ),
      verdicts.length > 0 && card("Points lost on each turn", chart(bars(), "turn")),
      h("ol", "stack turns", ...verdicts.map((one, number) => turnView(id, one, number + 1))),
    ],
    dock: [
      button("Download", () => downloadGame(id)),
      link("Back to the game", `#/game/${id}`, "primary"),
    ],
  });
  attempt(judge);
  return { view };
}

/**
 * Shows one word of a game with its verdict.
 * @param {string} id
 * @param {Verdict} verdict
 * @param {number} turn counts from 1
 */
function turnView(id, verdict, turn) {
  const top = row(soft(`${turn}`), h("h2", "grow", verdict.word), gain(verdict));
  const again = verdict.better && button(`Replay from turn ${turn}`, () => replay(id, turn));
  return h("li", "card stack", top, ...verdictView(verdict), again);
}
