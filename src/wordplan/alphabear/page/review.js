// What each word of a game cost.

import { call, follow } from "../../core/page/api.js";
import { chart } from "../../core/page/chart.js";
import { button, card, link } from "../../core/page/controls.js";
import { counted, figure, h } from "../../core/page/dom.js";
import { downloadGame } from "./games.js";
import { replay } from "./practice.js";
import { announce, attempt, draw } from "../../core/page/stage.js";
import { verdictView } from "./verdict.js";

/** @import { GameView, Verdict } from "wordplan-api" */
/** @import { Screen } from "../../core/page/stage.js" */

/** @param {AbortSignal} left @param {string} id @returns {Promise<Screen>} */
export async function reviewScreen(left, id) {
  /** @type {GameView} */
  const game = await call("GET", `/games/${id}`, undefined, left);
  /** @type {Verdict[]} */
  let verdicts = [];
  /** Known once every word is judged. @type {number[] | null} */
  let costliest = null;
  let [running, work] = [false, ""];

  async function judge() {
    [verdicts, running] = [[], true];
    await follow(`/games/${id}/review`, left, (update) => {
      work = update.work ?? work;
      costliest = update.costliest ?? null;
      if (update.verdict) verdicts.push(update.verdict);
      draw();
    }).finally(() => (running = false));
    announce(summary());
  }

  function summary() {
    if (!costliest) {
      return `${running ? "Judged" : "Stopped after"} ${verdicts.length} of ${counted(game.words.length, "word")}.`;
    }
    if (!verdicts.length)
      return game.words.length
        ? "No word of this game can be judged."
        : "No word has been played yet.";
    const named = costliest.map((turn) => `${verdicts[turn].word} (turn ${turn + 1})`);
    if (named.length) return `The costliest: ${named.join(", ")}.`;
    return verdicts.some((verdict) => verdict.cost)
      ? "No word put the win at risk."
      : "No word clearly cost you anything.";
  }

  const bars = () =>
    verdicts.map(({ cost }, turn) => ({ lost: cost, costly: costliest?.includes(turn) }));

  const view = () => ({
    top: [h("h1", "grow", "Review"), !game.unscored && h("b", {}, counted(game.total, "point"))],
    pane: [
      h(
        "div",
        "row",
        running && h("span", "spinner"),
        h("p", { class: "grow", id: "summary" }, summary()),
        running
          ? button("Stop", () => work && call("DELETE", `/work/${work}`))
          : !costliest && button("Start again", judge),
      ),
      verdicts.length > 0 && card("Points lost on each turn", chart(bars(), "turn")),
      verdicts.length > 0 &&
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

/** @param {string} id the game's @param {Verdict} verdict @param {number} turn from 1 */
function turnView(id, verdict, turn) {
  return h(
    "li",
    "card stack",
    h(
      "div",
      "row",
      h("span", "soft", String(turn)),
      h("h2", "grow", verdict.word),
      h("span", "points", `+${figure(verdict.worth)}`),
    ),
    ...verdictView(verdict),
    verdict.better && button(`Replay from turn ${turn}`, () => replay(id, turn)),
  );
}
