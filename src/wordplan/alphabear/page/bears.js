// The roster: choosing a team from it, and adding, changing and removing bears.
//
// The *roster* is the player's own collection of bears, and a *team* is those chosen for one level.
// A bear's *typed form* is its line of text, such as "Dice: 6 letters +24". A *sheet* is a dialog
// that covers the screen: see core/page/stage.js.

import { call } from "../../core/page/api.js";
import { button, choiceField, numberField, quiet, textField } from "../../core/page/controls.js";
import { h } from "../../core/page/dom.js";
import { icon } from "../../core/page/icons.js";
import { fields, item, lines, row, small, stack, wide } from "../../core/page/parts.js";
import { closeSheet, complain, openSheet, tell } from "../../core/page/stage.js";
import { FACTS } from "./facts.js";

/** @import { BearForm, BearView, RosterLine, WrittenBear } from "wordplan-api" */
/** @import { Sheet } from "../../core/page/stage.js" */
/**
 * @typedef {BearForm & { old: BearView | null }} Editing The form, and the bear that it changes.
 */

const NAME_RULES = { maxlength: 60, pattern: "[^:]*", title: "A name has no colon" };
const NO_BEARS = "Add the bears that you play with, and the advice will count their powers.";

/** @type {RosterLine[]} */
let roster = [];

/** Fetches the roster, which the rest of this file draws from. */
export const loadRoster = async () => void (roster = await call("GET", "/bears"));

/**
 * Says whether a member of a team is this bear. A member is an id, a name, or a typed form that
 * came with a board.
 * @param {string} member
 * @param {BearView & { text?: string }} bear
 */
const is = (member, bear) => [bear.id, bear.name, bear.text].includes(member);

/** Gives the ids of those members of a team that are on the roster. @param {string[]} team */
export const onRoster = (team) =>
  team.flatMap((member) => roster.find((bear) => is(member, bear))?.id ?? []);

/**
 * Gives a team after a change to the roster. A new bear joins it if there is room.
 * @param {string[]} team
 * @param {BearView | undefined} old is the bear that was changed or removed, if any
 * @param {string} [now] is the id or the name of the bear that was stored, if any
 */
export function regrouped(team, old, now) {
  if (old) return [...new Set(team.flatMap((member) => (is(member, old) ? (now ?? []) : member)))];
  return now && team.length < FACTS.team_size && !team.includes(now) ? [...team, now] : team;
}

/** Shows a bear's name, with its power below it. @param {BearView} bear */
const described = ({ name, power }) => wide(name || power, name && name !== power && small(power));

/** Makes the button that opens a bear's form. @param {BearView} bear */
const editButton = (bear) => quiet("Edit", () => editBear(bear), `Edit ${bear.name}`);

/**
 * Lists the bears that a team can have, each as a button that adds or drops it. In a game, a bear
 * that is listed by its id stays as that game has it, and one that is listed by its name is taken
 * afresh from the roster.
 * @param {string[]} team @param {(team: string[]) => void} changed
 * @param {BearView[]} [playing] are the bears of the game in progress, if there is one
 */
export function teamView(team, changed, playing) {
  /**
   * Draws one bear's line, which is ticked if it is on the team.
   * @param {string} member is what a tick adds
   * @param {BearView} [bear]
   * @param {boolean} [own] says that it is on the roster
   */
  const line = (member, bear, own) => {
    const others = team.filter((other) => (bear ? !is(other, bear) : other !== member));
    const chosen = others.length < team.length;
    const shown = playing?.find(({ id }) => id === bear?.id && team.includes(id ?? "")) ?? bear;
    const choice = button(
      bear?.name || member,
      () => changed(chosen ? others : [...team, member]),
      {
        class: "offer",
        "aria-pressed": chosen,
        disabled: others.length >= FACTS.team_size && !chosen,
      },
      shown ? described(shown) : wide(member),
      chosen && icon("tick"),
    );
    return h("li", "row", choice, own && bear && editButton(bear));
  };
  // Beside the roster come the game's bears that it lacks, and any that were typed with a board.
  const visitors = (playing ?? []).filter(({ id }) => !roster.some((bear) => bear.id === id));
  const typed = team.filter((member) => ![...roster, ...visitors].some((x) => is(member, x)));
  const choices = [
    ...typed.map((member) => line(member)),
    ...visitors.map((bear) => line(bear.id ?? "", bear)),
    ...roster.map((bear) => line(playing ? bear.name : (bear.id ?? ""), bear, true)),
  ];
  const title = h("h2", "grow", "Bears ", small(`${team.length} of ${FACTS.team_size}`));
  return stack(
    row(title, button("New bear", editBear)),
    choices.length ? h("ul", "stack", ...choices) : small(NO_BEARS),
  );
}

/** This is the roster on the Mine screen. @type {import("../../core/page/entries.js").Card} */
export const rosterCard = {
  title: "Bears",
  load: loadRoster,
  view() {
    const about = `Add your bears once, then choose up to ${FACTS.team_size} for each level.`;
    const bears = roster.map((bear) => item(described(bear), editButton(bear)));
    return [...lines(about, bears), button("New bear", editBear)];
  },
  sheets: bearSheets(),
};

/** Gives the first values of the form for one kind of power. @param {number} kind */
const blankForm = (kind) => ({ kind, values: FACTS.powers[kind].blanks.map(({ value }) => value) });

/** Opens the form, filled in with a bear or blank for a new one. @param {BearView} [old] */
async function editBear(old) {
  if (!old) return openSheet({ name: "bear", old: null, called: "", percent: "", ...blankForm(0) });
  /** @type {BearForm} */
  const filled = await call("GET", `/bears/form?power=${encodeURIComponent(old.power)}`);
  openSheet({ name: "bear", old, ...filled, called: old.name === old.power ? "" : old.name });
}

/** Makes the fields that describe a bear, for its kind of power. @param {Editing} editing */
function bearFields(editing) {
  const { kind, values } = editing;
  const blanks = FACTS.powers[kind].blanks.map(({ label, value, choices = [], names = {} }, at) => {
    const options = choices.map((choice) => [choice, names[choice]]);
    const more = { required: true, "data-key": label };
    if (options.length) return choiceField(label, options, values[at], (to) => (values[at] = to));
    if (isNaN(Number(value))) return textField(label, values, at, more);
    return numberField(label, values, at, { ...more, step: "any" });
  });
  const kinds = FACTS.powers.map(({ label }, number) => [`${number}`, label]);
  const name = textField("Name (optional)", editing, "called", NAME_RULES);
  return [
    choiceField("Kind of power", kinds, `${kind}`, (to) => Object.assign(editing, blankForm(+to))),
    fields(...blanks),
    fields(name, numberField("Score bonus, %", editing, "percent")),
  ];
}

/**
 * Makes the sheets that add, change and remove a bear.
 * @param {(old?: BearView, now?: BearView) => Promise<string> | void} changed is told which bear
 *   went and which came, and may say what else that has changed
 * @param {() => BearView[]} playing gives the bears of the game in progress
 * @returns {Record<string, (state: any) => Sheet>}
 */
export function bearSheets(changed = () => {}, playing = () => []) {
  /** Finds a bear on the roster by its name. @param {BearView} [bear] */
  const asStored = (bear) => roster.filter(({ name }) => name === bear?.name);

  /**
   * Adds a bear to the roster, and gives it as it is stored.
   * @param {string} text
   * @param {BearView} [replaced]
   */
  async function put(text, replaced) {
    const others = roster.filter(({ name }) => name !== replaced?.name);
    roster = await call("POST", "/bears", { text, replaces: replaced?.name });
    const bear = roster.find(({ name }) => !others.some((other) => other.name === name));
    return { bear, more: (await changed(replaced, bear)) ?? "" };
  }

  /**
   * Stores a bear in place of the edited one, or of a new one's namesake. Undo puts that back.
   * @param {string} text
   * @param {BearView} [replaced]
   */
  async function store(text, replaced) {
    const [was] = asStored(replaced);
    const { bear, more } = await put(text, replaced);
    if (!bear || !was) return;
    tell(`${was.name} is changed. ${more}`.trim(), ["Undo", () => put(was.text, bear)]);
  }

  /** Takes a bear off the roster, and offers to undo that. @param {BearView} bear */
  async function remove(bear) {
    const [stored] = asStored(bear);
    roster = await call("DELETE", `/bears?name=${encodeURIComponent(bear.name)}`);
    const more = (await changed(bear)) ?? "";
    closeSheet();
    tell(`${bear.name} is removed. ${more}`.trim(), ["Undo", () => put(stored.text)]);
  }

  /**
   * Stores what the form says, unless another bear has that name. A new bear may replace that one.
   * @param {Editing} editing
   */
  async function save({ old, called, kind, values, percent }) {
    const filled = { called, kind, values, percent };
    /** @type {WrittenBear} */
    const { text, namesakes } = await call("POST", "/bears/form", filled);
    await loadRoster(); // another tab may have taken the name
    const taken = roster.find(({ name }) => namesakes.includes(name) && name !== old?.name);
    if (taken && !old) return openSheet({ name: "replace", taken, text });
    // A teammate may have a name that the roster no longer has.
    const named = called.trim().toLowerCase();
    const mate = playing().find(({ id, name }) => id !== old?.id && name.toLowerCase() === named);
    const other = old && named && named !== old.name.toLowerCase() && (taken ?? mate);
    if (other) return complain(`you have another bear called ${other.name}. Choose another name`);
    await store(text, old ?? undefined);
    closeSheet();
  }

  return {
    bear: (editing) => ({
      title: editing.old ? `Edit ${editing.old.name}` : "New bear",
      body: [
        ...bearFields(editing),
        editing.old && quiet("Remove this bear", () => remove(editing.old)),
      ],
      action: [editing.old ? "Save the bear" : "Add to my roster", () => save(editing)],
    }),
    replace: ({ taken, text }) => ({
      title: `Replace ${taken.name}?`,
      body: [h("p", {}, `You already have a bear of that name: ${taken.power}.`)],
      action: ["Replace it", () => store(text, taken).then(closeSheet).then(closeSheet)],
    }),
  };
}
