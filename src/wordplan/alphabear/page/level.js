// The form that describes a level, before a game and during one.

import { teamView } from "./bears.js";
import { VOCABULARIES, field, numberInput, select } from "../../core/page/controls.js";
import { h } from "../../core/page/dom.js";

/** @import { BearView } from "wordplan-api" */
/** @import { Child } from "../../core/page/dom.js" */
/** @typedef {typeof USUAL} Level as its fields hold it, with "" for none */

export const USUAL = {
  game: "alphabear2",
  vocabulary: "all",
  target: "",
  seconds: "",
  new_timer: "",
  hints: "",
  bears: /** @type {string[]} */ ([]),
};
const NUMBERS = ["target", "seconds", "new_timer", "points"];
const GAMES = [
  ["alphabear2", "Alphabear 2"],
  ["alphabear1", "Alphabear 1"],
];
const HELP = [
  ["", "The best word"],
  ["steps", "Hints in steps"],
];

/** The fields for those settings that the server states. @param {object} settings @returns {Partial<Level>} */
export const asFields = (settings) =>
  Object.fromEntries(
    Object.entries(settings)
      .filter(([, value]) => value !== null)
      .map(([name, value]) => [name, NUMBERS.includes(name) ? String(value) : value]),
  );

/** @param {string} name @param {string | string[]} value */
function asSetting(name, value) {
  if (name === "hints") return Boolean(value);
  return !NUMBERS.includes(name) ? value : value === "" ? null : Number(value);
}

/** The reverse of `asFields`. @param {Partial<Level>} fields */
export const asSettings = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, asSetting(name, value)]));

/** @param {Level} level @param {(change: Partial<Level>) => void} changed @param {{ more?: Child, playing?: BearView[] }} extras another field; the bears of a game in progress */
export function levelView(level, changed, { more, playing } = {}) {
  const setter = (/** @type {keyof Level} */ name) => (/** @type {string} */ value) =>
    changed({ [name]: value });
  return h(
    "div",
    "stack",
    h(
      "div",
      "fields",
      field("Game", select(GAMES, level.game, setter("game"))),
      field("Vocabulary", select(VOCABULARIES, level.vocabulary, setter("vocabulary"))),
      field("Target", numberInput(level.target, setter("target"), { placeholder: "none" })),
      field("Seconds", numberInput(level.seconds, setter("seconds"), { placeholder: "untimed" })),
      field(
        "New tiles' timer",
        numberInput(level.new_timer, setter("new_timer"), {
          placeholder: "usual",
          min: 1,
          max: 9999,
        }),
      ),
      field("Show me", select(HELP, level.hints, setter("hints"))),
      more,
    ),
    teamView(level.bears, (bears) => changed({ bears }), playing),
  );
}
