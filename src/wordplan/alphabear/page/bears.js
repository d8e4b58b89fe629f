// The roster: choosing a team from it, and adding, changing and removing bears.

import { call } from "../../core/page/api.js";
import { button, field, input, lines, numberInput, select } from "../../core/page/controls.js";
import { h } from "../../core/page/dom.js";
import { icon } from "../../core/page/icons.js";
import { closeSheet, openSheet, slowly, tell } from "../../core/page/stage.js";

/** @import { BearView, PowerKind } from "wordplan-api" */
/** @import { Sheet } from "../../core/page/stage.js" */
/**
 * @typedef {object} BearForm
 * @property {BearView | null} old the bear that is being changed
 * @property {string} called
 * @property {number} kind
 * @property {string[]} values one for each of the kind's blanks
 * @property {string} percent
 */

const TEAM = 3;

/** @type {BearView[]} */
let roster = [];
/** @type {PowerKind[]} */
let kinds = [];

export async function loadRoster() {
  [roster, kinds] = await Promise.all([call("GET", "/bears"), call("GET", "/bears/kinds")]);
}

/** @param {BearView} bear */
const typedForm = ({ name, power }) => `${name}: ${power}`;

/** The roster ignores case, and a last word "Bear". @param {string} name */
const plainName = (name) =>
  name
    .trim()
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/ bear$/, "");

/** A team lists each bear by its id, or by its name, or in a typed form that came with a board.
 * @param {string} member @param {BearView} bear */
const is = (member, bear) => [bear.id, bear.name, typedForm(bear)].includes(member);

/** Gives the ids of those members of a team that are on the roster. @param {string[]} team */
export const onRoster = (team) =>
  team.flatMap((member) => roster.find((bear) => is(member, bear))?.id ?? []);

/** @param {BearView} bear */
const described = ({ name, power }) =>
  h("span", "grow", name || power, name && name !== power && h("small", {}, power));

/** @param {BearView} bear */
const editButton = (bear) =>
  button("Edit", () => editBear(bear), { class: "quiet", "aria-label": `Edit ${bear.name}` });

/**
 * In a game, a bear that is listed by its id stays as that game has it, and one that is listed by
 * its name is taken afresh from the roster.
 * @param {string[]} team @param {(team: string[]) => void} changed
 * @param {BearView[]} [playing] the bears of the game in progress, if there is one
 */
export function teamView(team, changed, playing) {
  /** @param {string} member what a tick adds @param {BearView} [bear] @param {boolean} [own] it is on the roster */
  const line = (member, bear, own) => {
    const others = team.filter((other) => (bear ? !is(other, bear) : other !== member));
    const chosen = others.length < team.length;
    const shown = playing?.find(({ id }) => id === bear?.id && team.includes(id ?? "")) ?? bear;
    const choice = button(
      bear?.name || member,
      () => changed(chosen ? others : [...team, member]),
      { class: "offer", "aria-pressed": chosen, disabled: !chosen && team.length >= TEAM },
      shown ? described(shown) : h("span", "grow", member),
      chosen && icon("tick"),
    );
    return h("li", "row", choice, own && bear && editButton(bear));
  };
  const visitors = (playing ?? []).filter(({ id }) => !roster.some((bear) => bear.id === id));
  const typed = team.filter((member) => ![...roster, ...visitors].some((x) => is(member, x)));
  return h(
    "section",
    "stack",
    h(
      "div",
      "row",
      h("h2", "grow", "Bears ", h("small", {}, `${team.length} of ${TEAM}`)),
      button("New bear", editBear),
    ),
    h(
      "ul",
      "stack",
      ...typed.map((member) => line(member)),
      ...visitors.map((bear) => line(bear.id ?? "", bear)),
      ...roster.map((bear) => line(playing ? bear.name : (bear.id ?? ""), bear, true)),
    ),
  );
}

/** @type {import("../../core/page/entries.js").Card} */
export const rosterCard = {
  title: "Bears",
  load: loadRoster,
  view: () => [
    ...lines(
      "Add your bears once, then choose up to three for each level.",
      roster.map((bear) => h("li", {}, described(bear), editButton(bear))),
    ),
    button("New bear", editBear),
  ],
  sheets: bearSheets(),
};

/** @param {number} kind */
const blankForm = (kind) => ({ kind, values: kinds[kind].blanks.map((blank) => blank.value) });

/** The first kind whose form fits a power. The last kind takes any. @param {string} power */
function filledForm(power) {
  const [, rest = power, percent = ""] = power.match(/^(.+), \+?(\d+)%$/) ?? [];
  // A power leaves out an action's usual counts, and a form has them all.
  const [wait, uses] = [rest.match(/, wait \d+/)?.[0], rest.match(/, \d+ uses/)?.[0]];
  const action =
    rest.replace(/, (wait \d+|\d+ uses)/g, "") + (wait ?? ", wait 0") + (uses ?? ", 1 uses");
  for (const [kind, { form, blanks }] of kinds.slice(0, -1).entries()) {
    const pattern = `^${form.replaceAll("+", "\\+").replaceAll("{}", "([^\\s,+]+)")}$`;
    const values = [rest, `+${rest}`, action]
      .map((text) => text.match(pattern))
      .find(Boolean)
      ?.slice(1);
    const fits = values?.every(
      (value, n) => !blanks[n].choices.length || blanks[n].choices.includes(value),
    );
    if (values && fits) return { kind, values, percent };
  }
  return { kind: kinds.length - 1, values: [rest], percent };
}

/** @param {BearView} [old] */
async function editBear(old) {
  if (!kinds.length) await slowly("Opening your bears…", loadRoster);
  const filled = old ? filledForm(old.power) : { ...blankForm(0), percent: "" };
  const called = old && old.name !== old.power ? old.name : "";
  openSheet({ name: "bear", old: old ?? null, called, ...filled });
}

/**
 * @param {(old?: BearView, now?: BearView) => Promise<string> | void} changed is told which bear
 *   went and which came, and may say what else that has changed
 * @returns {Record<string, (state: any) => Sheet>}
 */
export function bearSheets(changed = () => {}) {
  /** Adds a bear to the roster, and gives it as it is stored. @param {string} text @param {BearView[]} replaced */
  async function put(text, replaced) {
    const others = roster.filter((bear) => !replaced.some(({ name }) => name === bear.name));
    roster = await call("POST", "/bears", { text, replaces: replaced[0]?.name });
    const bear = roster.find(({ name }) => !others.some((other) => other.name === name));
    return { bear, more: (await changed(replaced[0], bear)) ?? "" };
  }

  /** @param {string} text @param {BearView[]} replaced put back if the player undoes this */
  async function store(text, replaced) {
    const { bear, more } = await put(text, replaced);
    if (!bear || !replaced.length) return;
    const undo = async () => {
      await put(typedForm(replaced[0]), [bear]);
      if (replaced[1]) roster = await call("POST", "/bears", { text: typedForm(replaced[1]) });
    };
    tell(`${replaced[0].name} is changed. ${more}`.trim(), ["Undo", undo]);
  }

  /** @param {BearView} bear */
  async function remove(bear) {
    roster = await call("DELETE", `/bears?name=${encodeURIComponent(bear.name)}`);
    const more = (await changed(bear)) ?? "";
    closeSheet();
    tell(`${bear.name} is removed. ${more}`.trim(), ["Undo", () => put(typedForm(bear), [])]);
  }

  /** @param {BearForm} state */
  async function save({ old, called, kind, values, percent }) {
    const blanks = values.map((value) => value.trim());
    const power = kinds[kind].form.replaceAll("{}", () => blanks.shift() ?? "");
    const text = `${called}: ${power}${percent ? `, +${percent}%` : ""}`;
    await loadRoster(); // another tab may have taken the name
    const taken = roster.find(
      ({ name }) => plainName(name) === plainName(called) && name !== old?.name,
    );
    const replaced = [old, taken].filter((bear) => !!bear);
    if (taken) return openSheet({ name: "replace", taken, text, replaced });
    await store(text, replaced);
    closeSheet();
  }

  return {
    bear: (/** @type {BearForm} */ state) => ({
      title: state.old ? `Edit ${state.old.name}` : "New bear",
      body: [
        ...bearFields(state),
        state.old &&
          button("Remove this bear", () => state.old && remove(state.old), { class: "quiet" }),
      ],
      action: [state.old ? "Save the bear" : "Add to my roster", () => save(state)],
    }),
    replace: ({ taken, text, replaced }) => ({
      title: `Replace ${taken.name}?`,
      body: [h("p", {}, `You already have a bear of that name: ${taken.power}.`)],
      action: ["Replace it", () => store(text, replaced).then(closeSheet).then(closeSheet)],
    }),
  };
}

/** @param {BearForm} state */
function bearFields(state) {
  const blanks = (kinds[state.kind]?.blanks ?? []).map(({ label, value, choices }, number) => {
    const [now, set] = [
      state.values[number],
      (/** @type {string} */ text) => (state.values[number] = text),
    ];
    const options = choices.map((choice) => [choice]);
    if (options.length) return field(label, select(options, now, set));
    const more = { required: true, "data-key": label };
    return field(
      label,
      /^\d+$/.test(value) ? numberInput(now, set, { ...more, step: "any" }) : input(now, set, more),
    );
  });
  const name = { maxlength: 60, pattern: "[^:]*", title: "A name has no colon" };
  return [
    field(
      "Kind of power",
      select(
        kinds.map(({ label }, number) => [String(number), label]),
        String(state.kind),
        (number) => Object.assign(state, blankForm(Number(number))),
      ),
    ),
    h("div", "fields", ...blanks),
    h(
      "div",
      "fields",
      field(
        "Name (optional)",
        input(state.called, (value) => (state.called = value), name),
      ),
      field(
        "Score bonus, %",
        numberInput(state.percent, (value) => (state.percent = value)),
      ),
    ),
  ];
}

/** Gives a team after a change to the roster. A new bear joins it if there is room.
 * @param {string[]} team @param {BearView | undefined} old @param {string} [now] */
export function regrouped(team, old, now) {
  if (!old) return now && team.length < TEAM && !team.includes(now) ? [...team, now] : team;
  return [...new Set(team.flatMap((member) => (is(member, old) ? (now ?? []) : member)))];
}
