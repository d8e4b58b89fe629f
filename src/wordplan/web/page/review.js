// What each word of a game cost.

import { call, follow } from "./api.js";
import { announce, button, counted, h } from "./dom.js";

/** @import { GameView, Verdict } from "wordplan-api" */
/** @import { Stage } from "./main.js" */

/** @param {Stage} stage @param {string} id */
export async function reviewScreen(stage, id) {
  /** @type {GameView} */
  const game = await call("GET", `/games/${id}`);
  /** @type {Verdict[]} */
  const verdicts = [];
  /** @type {number[] | null} */
  let costliest = null;
  let work = "";

  function summary() {
    if (!costliest)
      return `${work ? "Judged" : "Stopped after"} ${verdicts.length} of ${counted(game.words.length, "word")}.`;
    if (!verdicts.length) return "No word has been played yet.";
    const named = costliest.map((turn) => `${verdicts[turn].word} (turn ${turn + 1})`);
    return named.length
      ? `The costliest: ${named.join(", ")}.`
      : "No word clearly cost you anything.";
  }

  function draw() {
    stage.show(
      h(
        "div",
        "narrow stack",
        h("h1", {}, "Review"),
        h(
          "div",
          "row",
          h("p", { class: "grow", id: "summary" }, summary()),
          work && button("Stop", () => call("DELETE", `/work/${work}`)),
        ),
        verdicts.length > 0 &&
          h(
            "section",
            "card stack",
            h("h2", {}, "Points lost on each turn"),
            chart(verdicts, costliest ?? []),
          ),
        verdicts.length > 0 && h("ol", "card lines", ...verdicts.map(line)),
        h(
          "div",
          "row even",
          h("a", { class: "button", href: `#/game/${id}` }, "Back to the game"),
          h("a", { class: "button", href: `/api/games/${id}/file`, download: "" }, "Download"),
        ),
      ),
    );
  }

  try {
    await follow(`/games/${id}/review`, stage.left, (update) => {
      work = update.work ?? work;
      costliest = update.costliest ?? null;
      if (update.verdict) verdicts.push(update.verdict);
      draw();
    });
  } finally {
    work = "";
    draw();
  }
  announce(summary());
}

/** @param {Verdict[]} verdicts @param {number[]} costliest */
function chart(verdicts, costliest) {
  const most = Math.max(5, ...verdicts.map((verdict) => verdict.cost));
  const columns = verdicts.map(({ cost }, turn) => {
    const bar = h("div", costliest.includes(turn) ? "bar costly" : "bar");
    bar.style.setProperty("--share", String(cost / most));
    return h("div", {}, h("b", {}, cost.toFixed(0)), bar, String(turn + 1));
  });
  return h(
    "div",
    {
      class: "chart",
      role: "img",
      "aria-label": "A bar for each turn. The list below has the figures.",
    },
    ...columns,
  );
}

/** @param {Verdict} verdict @param {number} turn */
function line({ word, points, cost, error, proved, better }, turn) {
  const lost = `${better} was better by ${error === null ? cost : `about ${cost} ± ${error}`}`;
  return h(
    "li",
    {},
    h("span", "soft", String(turn + 1)),
    h(
      "span",
      "grow",
      h("b", {}, word),
      h("small", {}, better ? lost : proved ? "proved best" : "we found no better"),
    ),
    h("span", "points", `+${points}`),
  );
}
