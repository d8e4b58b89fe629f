// Games that we deal: starting one, sharing its deal as a link, and playing a turn again.

import { Refusal, call, newId } from "../../core/page/api.js";
import { button, card, field, link, select } from "../../core/page/controls.js";
import { figure, h, sentence } from "../../core/page/dom.js";
import { kept, recalled, remember } from "../../core/page/memory.js";
import { complain, slowly, tell } from "../../core/page/stage.js";

/** @import { Advice, GameView, PracticeKind, PracticeView } from "wordplan-api" */
/** @import { Screen } from "../../core/page/stage.js" */

const SEEDS = 1_000_000;
const NUMBERS = ["seed", "target", "seconds", "new_timer"];

const usual = recalled("practice", { level: "easy" });
const known = kept("practice", { kinds: /** @type {PracticeKind[]} */ ([]) });

export async function loadKinds() {
  known.kinds = await call("GET", "/practice");
}

/** @param {string} route @param {object} body @returns {Promise<string>} the new game's address */
async function newGame(route, body) {
  const id = newId();
  await slowly("Dealing…", (signal) => call("PUT", `/games/${id}/${route}`, body, signal));
  return `#/game/${id}`;
}

/** @param {object} game all but the seed */
async function deal(game) {
  location.hash = await newGame("practice", { ...game, seed: Math.floor(Math.random() * SEEDS) });
}

/** @param {string} game @param {number} turn from 1 */
export async function replay(game, turn) {
  location.hash = await newGame("replay", { game, turn });
}

/** @param {() => Promise<object>} team the player's bears and vocabulary */
export function practiceCard(team) {
  const names = known.kinds.length ? known.kinds.map((kind) => kind.name) : [usual.level];
  const about = known.kinds.find((kind) => kind.name === usual.level)?.about;
  const choose = (/** @type {string} */ level) =>
    remember("practice", Object.assign(usual, { level }));
  const options = names.map((name) => [name, name[0].toUpperCase() + name.slice(1)]);
  return card(
    "Practise",
    h("p", "soft", "We deal a game, with the bears and the vocabulary below. You find the words."),
    h(
      "div",
      "fields",
      field("How hard", select(options, usual.level, choose)),
      button("Deal a game", async () => deal({ level: usual.level, ...(await team()) })),
    ),
    h("p", "soft one-line", about && sentence(about)),
  );
}

/** @param {PracticeView} practice */
function addressOf({ level, seed, settings: { bears = [], game, target, seconds, new_timer } }) {
  const given = Object.entries({ level, seed, game, target, seconds, new_timer });
  const query = new URLSearchParams([
    ...given.flatMap(([name, value]) => ((value ?? null) === null ? [] : [[name, `${value}`]])),
    ...bears.map((bear) => ["bear", bear]),
  ]);
  return new URL(`#/practice/${query}`, location.href).href;
}

/** The screen of a shared link, which gives way to its game. @param {AbortSignal} left @param {string} rest @returns {Promise<Screen>} */
export async function sharedDealScreen(left, rest) {
  const query = new URLSearchParams(decodeURIComponent(rest));
  const given = [...query].map(([name, text]) => [name, NUMBERS.includes(name) ? +text : text]);
  const { level, seed, game, target, seconds, new_timer } = Object.fromEntries(given);
  if (!level || !Number.isInteger(seed)) {
    throw new Refusal("this link to a deal is not whole. Ask for it again", 400);
  }
  const { vocabulary } = recalled("settings", { vocabulary: "all" });
  const bears = query.getAll("bear");
  const body = { level, seed, game, target, seconds, new_timer, bears, vocabulary };
  const address = await newGame("practice", body);
  if (!left.aborted) location.replace(address);
  return { view: () => ({ pane: [] }) };
}

/** @param {PracticeView} practice */
async function share(practice) {
  const url = addressOf(practice);
  try {
    if (navigator.share) return await navigator.share({ title: "A deal to play", url });
    await navigator.clipboard.writeText(url);
    tell("The link is copied. Whoever opens it gets the same deal");
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return;
    complain(`copy this link by hand: ${url} (it gives the same deal)`);
  }
}

/** Only a deal that can be had again has these. @param {GameView} game */
export function dealButtons({ practice, settings, over }) {
  if (!practice?.level) return [];
  const { bears, game, target, seconds, new_timer } = practice.settings;
  const { vocabulary } = settings;
  const another = { level: practice.level, bears, game, target, seconds, new_timer, vocabulary };
  return [
    over && button("Deal another", () => deal(another)),
    button("Share this deal", () => share(practice)),
    over && link("My progress", "#/progress"),
  ];
}

/** @param {GameView} game @param {Advice} advice */
export function besideThePlanner({ total, words }, { planner_total, planner_words = [] }) {
  const side = (/** @type {string} */ who, /** @type {number} */ points, said = words) =>
    h("div", {}, h("h3", {}, who), h("p", "word", figure(points)), h("small", {}, said.join(", ")));
  return (
    typeof planner_total === "number" &&
    h(
      "section",
      { class: "card sides", id: "beside" },
      side("You", total),
      side("The planner", planner_total, planner_words),
    )
  );
}
