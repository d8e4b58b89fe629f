// The form that describes a level, before a game and during one.

import { VOCABULARIES, WHOLE_NUMBER, choiceField, field, input } from "../../core/page/controls.js";
import { recalled } from "../../core/page/memory.js";
import { fields, small, stack } from "../../core/page/parts.js";
import { teamView } from "./bears.js";
import { FACTS } from "./facts.js";

/** @import { BearView } from "wordplan-api" */
/** @import { Child } from "../../core/page/dom.js" */
/**
 * @typedef {typeof USUAL} Level A level as its fields hold it: numbers are text, and "" is none.
 */

export const USUAL = {
  game: Object.keys(FACTS.editions)[0],
  /** With none, it is automatic: see `vocabularyOf`. */
  vocabulary: "",
  target: "",
  seconds: "",
  new_timer: "",
  area_bonus: "",
  hints: "",
  bears: /** @type {string[]} */ ([]),
};
/** These settings are numbers to the planner, and text in the form. */
const NUMBERS = ["target", "seconds", "new_timer", "area_bonus", "points"];
/** These are the choices of how much advice to show. */
const HELP = Object.entries({ "": "Best word", steps: "Hints in steps" });
const AUTOMATIC = "Automatic means common words for practice and hints, and otherwise every word.";

/**
 * Gives the vocabulary that the player has chosen in their settings, or "". "all" was once stored
 * unasked, so it counts only if it is marked as chosen.
 * @param {{ vocabulary: string, chosen?: boolean }} usual
 */
export const chosenVocabulary = (usual = recalled("settings", USUAL)) =>
  usual.chosen || usual.vocabulary !== "all" ? usual.vocabulary : "";

/**
 * Gives the vocabulary to play in. A player who finds the words alone needs ones that they know.
 * @param {string} chosen @param {unknown} coached
 */
export const vocabularyOf = (chosen, coached) => chosen || (coached ? "common" : "all");

/** Has the browser point out a number that is not allowed, and says whether all are. */
export function numbersAllowed() {
  const wrong = document.querySelector("main input:invalid");
  return !(wrong instanceof HTMLInputElement) || wrong.reportValidity();
}

/**
 * Turns the settings that the planner states into fields.
 * @param {object} settings
 * @returns {Partial<Level>}
 */
export function asFields(settings) {
  const stated = Object.entries(settings).filter(([, value]) => value !== null);
  return Object.fromEntries(stated.map(([name, x]) => [name, NUMBERS.includes(name) ? `${x}` : x]));
}

/** Turns one field into its setting. @param {string} name @param {string | string[]} value */
function asSetting(name, value) {
  if (name === "hints") return Boolean(value);
  if (!NUMBERS.includes(name)) return value;
  if (value !== "") return Number(value);
  return name === "area_bonus" ? FACTS.area_bonus : null;
}

/** Turns fields into the settings that the planner takes. @param {Partial<Level>} level */
export const asSettings = (level) =>
  Object.fromEntries(Object.entries(level).map(([name, value]) => [name, asSetting(name, value)]));

/**
 * Draws the form.
 * @param {Level} level
 * @param {(change: Partial<Level>) => void} changed
 * @param {{ more?: Child, playing?: BearView[] }} extras are a further field, and the bears of a
 *   game in progress
 */
export function levelView(level, changed, { more, playing } = {}) {
  /**
   * @param {string} label
   * @param {Exclude<keyof Level, "bears">} name
   * @param {string[][]} options
   */
  const choice = (label, name, options) =>
    choiceField(label, options, level[name], (value) => changed({ [name]: value }));
  /** @param {string} label @param {Exclude<keyof Level, "bears">} name @param {object} rules */
  const number = (label, name, rules) =>
    field(
      label,
      input(level[name], (text) => changed({ [name]: text }), { ...WHOLE_NUMBER, ...rules }),
    );
  const perCell = { placeholder: `${FACTS.area_bonus}`, max: 9999 };
  const settings = fields(
    choice("Game", "game", Object.entries(FACTS.editions)),
    number("Target to win", "target", { placeholder: "none" }),
    choice("Show me", "hints", HELP),
    choice("Vocabulary", "vocabulary", [...(playing ? [] : [["", "Automatic"]]), ...VOCABULARIES]),
    number("Seconds left", "seconds", { placeholder: "untimed" }),
    number("New tiles' timer", "new_timer", { placeholder: "usual", min: 1, max: 9999 }),
    (level.game === USUAL.game || level.area_bonus) &&
      number("Rectangle: points a cell", "area_bonus", perCell),
    more,
  );
  const team = teamView(level.bears, (bears) => changed({ bears }), playing);
  return stack(settings, !level.vocabulary && small(AUTOMATIC), team);
}
