// The form that describes a level, before a game and during one.

import { VOCABULARIES, WHOLE_NUMBER, choiceField, field, input } from "../../core/page/controls.js";
import { fields, stack } from "../../core/page/parts.js";
import { teamView } from "./bears.js";
import { FACTS } from "./facts.js";

/** @import { BearView } from "wordplan-api" */
/** @import { Child } from "../../core/page/dom.js" */
/**
 * @typedef {typeof USUAL} Level A level as its fields hold it: numbers are text, and "" is none.
 */

export const USUAL = {
  game: Object.keys(FACTS.editions)[0],
  vocabulary: "all",
  target: "",
  seconds: "",
  new_timer: "",
  hints: "",
  bears: /** @type {string[]} */ ([]),
};
/** These settings are numbers to the planner, and text in the form. */
const NUMBERS = ["target", "seconds", "new_timer", "points"];
/** These are the choices of how much advice to show. */
const HELP = Object.entries({ "": "The best word", steps: "Hints in steps" });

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
  return value === "" ? null : Number(value);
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
  const settings = fields(
    choice("Game", "game", Object.entries(FACTS.editions)),
    choice("Vocabulary", "vocabulary", VOCABULARIES),
    number("Target", "target", { placeholder: "none" }),
    number("Seconds", "seconds", { placeholder: "untimed" }),
    number("New tiles' timer", "new_timer", { placeholder: "usual", min: 1, max: 9999 }),
    choice("Show me", "hints", HELP),
    more,
  );
  const team = teamView(level.bears, (bears) => changed({ bears }), playing);
  return stack(settings, team);
}
