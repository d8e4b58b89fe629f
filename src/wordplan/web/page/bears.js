// Choosing bears from the roster, and making new ones.

import { call } from "./api.js";
import { button, confirmFirst, field, fill, form, h, input, select, sheet } from "./dom.js";

/** @import { BearView, PowerKind } from "wordplan-api" */

const TEAM = 3;

/** @param {BearView[]} roster @param {string[]} team @param {(roster: BearView[], team: string[]) => void} changed */
export function teamView(roster, team, changed) {
  const line = (/** @type {BearView} */ { name, power }) => {
    const chosen = team.includes(name);
    const without = team.filter((other) => other !== name);
    const remove = async () =>
      changed(await call("DELETE", `/bears?name=${encodeURIComponent(name)}`), without);
    const choice = {
      type: "button",
      class: "offer",
      "aria-pressed": chosen,
      "data-key": `bear ${name}`,
      disabled: !chosen && team.length >= TEAM,
      onclick: () => changed(roster, chosen ? without : [...team, name]),
    };
    return h(
      "li",
      "row",
      h(
        "button",
        choice,
        h("span", "grow", name, name !== power && h("small", {}, power)),
        chosen && "✓",
      ),
      button("✕", () => confirmFirst(`Remove ${name}?`, "Remove", remove), {
        class: "quiet",
        "aria-label": `Remove ${name}`,
      }),
    );
  };
  const added = (/** @type {BearView[]} */ now) => {
    const fresh = now.filter((bear) => !roster.some((old) => old.name === bear.name));
    changed(now, [...team, ...fresh.map((bear) => bear.name)].slice(0, TEAM));
  };
  return h(
    "section",
    "stack",
    h(
      "div",
      "row",
      h("h2", "grow", "Bears ", h("small", {}, `${team.length} of ${TEAM}`)),
      button("New bear", () => newBear(added)),
    ),
    h("ul", "stack", ...roster.map(line)),
  );
}

/** @param {(roster: BearView[]) => void} added */
async function newBear(added) {
  /** @type {PowerKind[]} */
  const kinds = await call("GET", "/bears/kinds");
  const blanks = h("div", "fields");
  let [kind, name, percent] = [kinds[0], "", ""];
  const choose = (/** @type {string} */ number) => {
    kind = kinds[Number(number)];
    const fields = kind.blanks.map((blank) => {
      const set = (/** @type {string} */ value) => (blank.value = value);
      const options = blank.choices.map((choice) => [choice]);
      return field(
        blank.label,
        options.length
          ? select(options, blank.value, set)
          : input(blank.value, set, { required: true }),
      );
    });
    fill(blanks, ...fields);
  };
  choose("0");
  sheet("New bear", (close) => {
    const save = async () => {
      const values = kind.blanks.map((blank) => blank.value.trim());
      const power =
        kind.form.replaceAll("{}", () => values.shift() ?? "") + (percent ? `, +${percent}%` : "");
      const roster = await call("POST", "/bears", { text: `${name}: ${power}` });
      close();
      added(roster);
    };
    return [
      form(
        save,
        "stack",
        field(
          "Kind of power",
          select(
            kinds.map((one, number) => [String(number), one.label]),
            "0",
            choose,
          ),
        ),
        blanks,
        h(
          "div",
          "fields",
          field(
            "Name (optional)",
            input("", (value) => (name = value)),
          ),
          field(
            "Score bonus, %",
            input("", (value) => (percent = value), { type: "number", min: 0 }),
          ),
        ),
        h("button", "primary", "Add to my roster"),
      ),
    ];
  });
}
