// All that outlasts a game: bears, struck and accepted words, and what the reader has learned.

import { Refusal, call, download } from "../../core/page/api.js";
import { bearSheets, loadRoster, rosterView } from "../../alphabear/page/bears.js";
import { GAMES } from "../../boggle/page/kept.js";
import { button, card, fileButton } from "../../core/page/controls.js";
import { h, sentence } from "../../core/page/dom.js";
import { closeSheet, complain, openSheet, slowly, tell } from "../../core/page/stage.js";

/** @import { OwnWords, Restored } from "wordplan-api" */
/** @import { Screen } from "../../core/page/stage.js" */
/** @typedef {{ id: string, summary: string }} Lesson */
/** @typedef {{ standing: string, game?: string }} Marking with no game, it holds for every game */

/** The app adds its own. @type {(() => Node)[]} */
export const moreCards = [];

async function backUp() {
  const name = `wordplan-backup-${new Date().toLocaleDateString("sv")}.json`;
  const { damaged } = JSON.parse(await (await download("/backup", name)).text());
  if (damaged.length) complain(`The backup is made, with all that is intact. ${damaged.join(" ")}`);
}

/** @returns {Promise<Screen>} */
export async function mineScreen() {
  /** @type {OwnWords} */
  let words;
  /** @type {Lesson[]} */
  let lessons;
  const load = async () => {
    [words, lessons] = await Promise.all([
      call("GET", "/words"),
      call("GET", "/screenshots/lessons"),
    ]);
  };

  /** @param {string} word @param {Marking[]} markings */
  async function put(word, ...markings) {
    for (const one of markings)
      words = await call("PUT", `/words/${encodeURIComponent(word)}`, one);
  }

  /** The games whose own lists have a word. @param {string} word */
  const gamesRefusing = (word) =>
    Object.entries(words.rejected_by_game ?? {})
      .filter(([, struck]) => struck.includes(word))
      .map(([game]) => game);

  /** A word that is struck in every game has one line, whichever games also refused it. @param {string} word @param {string} [game] */
  function struckLine(word, game) {
    const where = game ? (GAMES[game]?.name ?? "Alphabear") : "every game";
    const restore = async () => {
      const games = game ? [game] : [undefined, ...gamesRefusing(word)];
      await put(word, { standing: "ordinary", game });
      const again = () => put(word, ...games.map((game) => ({ standing: "rejected", game })));
      tell(`${word} is back in ${where}`, ["Undo", again]);
    };
    const label = game ? `Restore ${word} in ${where}` : `Restore ${word}`;
    return h(
      "li",
      { "data-key": label },
      h("p", "grow", h("b", {}, word), h("small", {}, `In ${where}`)),
      button("Restore", restore, { class: "quiet", "aria-label": label }),
    );
  }

  const struckLines = () => [
    ...words.rejected.map((word) => struckLine(word)),
    ...Object.entries(words.rejected_by_game ?? {}).flatMap(([game, struck]) =>
      struck.filter((word) => !words.rejected.includes(word)).map((word) => struckLine(word, game)),
    ),
  ];

  /** @param {string} word */
  function acceptedLine(word) {
    const remove = async () => {
      await put(word, { standing: "ordinary" });
      tell(`${word} is removed`, ["Undo", () => put(word, { standing: "accepted" })]);
    };
    const more = { class: "quiet", "aria-label": `Remove ${word}` };
    return h("li", { "data-key": word }, h("b", "grow", word), button("Remove", remove, more));
  }

  /** @param {Lesson} lesson */
  const lessonLine = (lesson) =>
    h(
      "li",
      { "data-key": lesson.id },
      h("span", "grow", sentence(lesson.summary)),
      button("Forget", () => openSheet({ name: "forget", lesson }), { class: "quiet" }),
    );

  /** @param {Lesson} lesson */
  async function forget({ id }) {
    await call("DELETE", `/screenshots/lessons/${encodeURIComponent(id)}`);
    closeSheet();
    tell("the reader has forgotten that");
    await load();
  }

  /** @param {File} file */
  async function restore(file) {
    /** @type {Restored} */
    const { news, left_out } = await slowly("Restoring…", () => call("POST", "/backup", file));
    await Promise.allSettled([load(), loadRoster()]);
    (left_out.length ? complain : tell)(news);
  }

  /** @param {string} title @param {string} about @param {Node[]} lines */
  const section = (title, about, lines) =>
    card(
      title,
      h("p", "soft", lines.length ? about : `None yet. ${about}`),
      lines.length > 0 && h("ul", "lines", ...lines),
    );

  const backupCard = () =>
    card(
      "Backup",
      h(
        "p",
        "soft",
        "One file has your games, bears, words and lessons. Restoring adds them to what is here, on a phone or a computer.",
      ),
      h(
        "div",
        "fields",
        button("Back up", backUp),
        fileButton("Restore a backup", ".json,application/json", restore),
      ),
    );

  try {
    await Promise.all([load(), loadRoster()]);
  } catch (error) {
    if (!(error instanceof Refusal) || error.status !== 400) throw error;
    // One of the player's files is damaged, which is just when a backup is wanted.
    return { view: () => ({ pane: [h("p", "note", sentence(error.message)), backupCard()] }) };
  }
  return {
    view: () => ({
      top: [h("h1", "grow", "Bears, words and lessons")],
      pane: [
        rosterView(),
        section(
          "Struck-out words",
          "A word that a game refused is not suggested again in that game.",
          struckLines(),
        ),
        section(
          "Accepted words",
          "A word that your game took is added to ours.",
          words.accepted.map(acceptedLine),
        ),
        section(
          "What the reader learned",
          "It learns when you correct the board in a screenshot.",
          lessons.map(lessonLine),
        ),
        backupCard(),
        ...moreCards.map((more) => more()),
      ],
    }),
    sheets: {
      ...bearSheets(),
      forget: ({ lesson }) => ({
        title: "Forget this lesson?",
        body: [
          h("p", "card", sentence(lesson.summary)),
          h("p", "soft", "To teach it again, correct another screenshot."),
        ],
        action: ["Forget it", () => forget(lesson)],
      }),
    },
  };
}
