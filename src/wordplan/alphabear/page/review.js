// What each word of a game cost.
//
// A *verdict* says what one word cost against best play. The planner streams them one at a time.

import { call, follow } from "../../core/page/api.js";
import { chart } from "../../core/page/chart.js";
import { button, card, link, primary } from "../../core/page/controls.js";
import { counted, figure, h, part } from "../../core/page/dom.js";
import {
  fields,
  heading,
  item,
  rareBadge,
  row,
  soft,
  spinner,
  wide,
} from "../../core/page/parts.js";
import { areaLabel, gain } from "./advice.js";
import { downloadGame } from "./games.js";
import { replay } from "./practice.js";
import { announce, attempt, draw, tell } from "../../core/page/stage.js";
import { forgetAdvice } from "./table.js";
import { key, verdictView } from "./verdict.js";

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
  /** These are the mistakes, the worst for the chance of winning first. They come last. @type {number[] | null} */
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

  /** Strikes a better word out or brings it back, and judges the game afresh. @param {string} word @param {string} standing */
  async function mark(word, standing) {
    stop();
    await call("PUT", `/words/${encodeURIComponent(word)}`, { standing, game: "alphabear" });
    forgetAdvice();
    [verdicts.length, costliest] = [0, null];
    if (!left.aborted) attempt(judge);
  }

  /** Strikes a word out, and offers to undo that. @param {string} word */
  async function strike(word) {
    await mark(word, "rejected");
    tell(`${word} is struck out, in later games too`, ["Undo", () => mark(word, "ordinary")]);
  }

  /** Says how far the review has come or, once it is done, which turn to try again. */
  function summary() {
    const done = `${verdicts.length} of ${counted(game.words.length, "word")}`;
    if (!costliest) return `${running ? "Judged" : "Stopped after"} ${done}.`;
    if (!game.words.length) return "No word has been played yet.";
    if (!verdicts.length) return "No word of this game can be judged.";
    return advised(verdicts, costliest);
  }

  function view() {
    const worst = costliest ? toRetry(verdicts, costliest) : -1;
    const why = () => part(`turn-${worst + 1}`).scrollIntoView();
    const turns = verdicts.map((one, at) => {
      const rare = game.rare_words?.includes(one.word);
      return turnView(id, { ...one, rare }, at + 1, strike);
    });
    return {
      top: [heading("Review"), !game.unscored && h("b", {}, counted(game.total, "point"))],
      pane: [
        row(
          running && spinner(),
          h("p", { class: "grow", id: "summary" }, summary()),
          running ? button("Stop", stop) : !costliest && button("Go on", judge),
        ),
        worst >= 0 &&
          fields(
            button("See why", why),
            primary(`Retry turn ${worst + 1}`, () => replay(id, worst + 1)),
          ),
        verdicts.some(({ cost }) => cost) && chartView(verdicts, worst),
        h("ol", "stack turns", ...turns),
        costliest && sumView(game, verdicts),
      ],
      dock: [
        button("Download", () => downloadGame(id)),
        link("Back to the game", `#/game/${id}`, "primary"),
      ],
    };
  }
  attempt(judge);
  return { view };
}

/**
 * Finds the turn with the highest bar or, if none lost points, the worst mistake. It is -1 if there
 * is neither.
 * @param {Verdict[]} verdicts @param {number[]} mistakes
 */
function toRetry(verdicts, mistakes) {
  const most = Math.max(0, ...verdicts.map(({ cost }) => cost));
  return most ? verdicts.findIndex(({ cost }) => cost === most) : (mistakes[0] ?? -1);
}

/** Says which turn to try again, and why. @param {Verdict[]} verdicts @param {number[]} mistakes */
function advised(verdicts, mistakes) {
  const [worst, riskiest] = [toRetry(verdicts, mistakes), mistakes[0]];
  if (worst < 0) return "No word clearly cost you anything.";
  const { word, cost, proved } = verdicts[worst];
  const lost =
    cost > 0 ? `lost ${proved ? "" : "about "}${counted(cost, "point")}` : "put the win at risk";
  const text = `The costliest word was ${word}, which ${lost}. Try turn ${worst + 1} again.`;
  if (riskiest === undefined) return `${text} No word put the win at risk.`;
  if (riskiest === worst || !verdicts[riskiest].win_cost) return text;
  return `${text} Then try turn ${riskiest + 1}, which most hurt your chance to win.`;
}

/** Draws a bar for each turn, and a key. @param {Verdict[]} verdicts @param {number} worst */
function chartView(verdicts, worst) {
  const bars = verdicts.map(({ cost }, turn) => ({ lost: cost, costly: turn === worst }));
  const keys =
    worst >= 0 && h("p", "legend", key("costly", "The costliest"), key("better", "Other turns"));
  return card("Points lost on each turn", chart(bars, "turn"), keys);
}

/**
 * Shows one word of a game with its verdict.
 * @param {string} id
 * @param {Verdict} verdict
 * @param {number} turn counts from 1
 * @param {(word: string) => unknown} strike
 */
function turnView(id, verdict, turn, strike) {
  const top = row(
    soft(`Turn ${turn}`),
    h("h2", "grow", verdict.word, " ", rareBadge(verdict)),
    gain(verdict),
  );
  const again = verdict.better && button(`Replay from turn ${turn}`, () => replay(id, turn));
  return h(
    "li",
    { class: "card stack", id: `turn-${turn}` },
    top,
    ...verdictView(verdict, strike),
    again,
  );
}

/** Adds up the game's total, if it has more than the words. @param {GameView} game @param {Verdict[]} verdicts */
function sumView(game, verdicts) {
  const { total, area_worth: area = 0, unscored } = game;
  const words = verdicts.reduce((sum, { worth }) => sum + worth, 0);
  const parts = {
    "These words": words,
    [areaLabel(game)]: area,
    "Other points, such as those that you gave us": total - words - area,
    "In all": total,
  };
  const lines = Object.entries(parts)
    .filter(([, points]) => points)
    .map(([label, points]) => item(wide(label), h("b", {}, figure(points))));
  return !unscored && words !== total && h("ul", { class: "card lines", id: "sum" }, ...lines);
}
