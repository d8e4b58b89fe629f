// A game as this tab knows it: the planner's last word, and what the player is in the middle of.

import { giveLesson } from "./lessons.js";
import { Refusal, call, follow } from "../../core/page/api.js";
import { typeInto, untyped } from "../../core/page/keypad.js";
import { kept } from "../../core/page/memory.js";
import { prepareLesson, readPicture } from "./sketch.js";
import { announce, attempt, closeSheets, draw, dropJob, openSheet } from "../../core/page/stage.js";

/** @import { Advice, GameView, Hint, Moved } from "wordplan-api" */
/** @import { Sketch } from "./sketch.js" */
/** @typedef {{ do: string } & Record<string, unknown>} Move */

const MOST_GAMES = 10;

/** Nothing is half done. */
const empty = () => ({
  /** The places of the player's own word. */
  spelling: /** @type {number[]} */ ([]),
  typed: /** @type {import("../../core/page/keypad.js").Typed} */ ({}),
  /** A bear's action that waits for its letters. */
  pending: /** @type {{ move: Move, places: number[] } | null} */ (null),
  aiming: /** @type {{ bear: number, places: number[] } | null} */ (null),
  /** Where the dice have gone. The last may not have its face yet. */
  dice: /** @type {{ place: number, shows?: number }[]} */ ([]),
  /** A screenshot with doubts to settle. */
  sketch: /** @type {Sketch | null} */ (null),
  fixing: false,
});

/** What is half done holds for one revision of one game. @param {GameView} game */
const handFor = ({ id, revision }) => ({
  id,
  revision,
  news: "",
  chosen: 0,
  hints: /** @type {Hint[]} */ ([]),
  likely: /** @type {string[]} */ ([]),
  ...empty(),
});

const hands = kept("hands", { latest: /** @type {ReturnType<typeof handFor>[]} */ ([]) });

export class Table {
  /** @type {Advice | null} */
  advice = null;
  /** A solve that is running. @type {{ name: string, progress: string } | null} */
  work = null;
  busy = false;
  thinking = new AbortController();

  /** @param {GameView} game @param {AbortSignal} left */
  constructor(game, left) {
    this.game = game;
    this.path = `/games/${game.id}`;
    this.left = left;
    const held = hands.latest.find((one) => one.id === game.id && one.revision === game.revision);
    this.hand = { ...handFor(game), ...held };
    hands.latest = [this.hand, ...hands.latest.filter(({ id }) => id !== game.id)].slice(
      0,
      MOST_GAMES,
    );
    left.addEventListener("abort", () => this.thinking.abort());
    this.carryOn();
  }

  /** The advice is then not even fetched, so it cannot leak. */
  get hinting() {
    return this.game.hints && !this.game.over;
  }

  /** The ids of the game's bears. */
  get team() {
    return this.game.bears.map(({ id }) => id ?? "");
  }

  get offer() {
    if (this.hinting) return this.hand.hints.at(-1)?.offer ?? undefined;
    return this.advice?.offers[this.hand.chosen];
  }

  /** In practice a word is played here; otherwise it was played in the real game. @param {string} word */
  playLabel(word) {
    return `${this.game.practice ? "Play" : "Played"} ${word}`;
  }

  /** The places that await letters, if any do. Loose tiles have none, and take any number. */
  get asked() {
    return this.hand.pending?.places ?? this.game.asking;
  }

  get rolling() {
    return !this.asked && this.game.asking_dice;
  }

  get halfDone() {
    const { spelling, pending, aiming, dice, sketch, fixing } = this.hand;
    return Boolean(spelling.length || pending || aiming || dice.length || sketch || fixing);
  }

  /** Drop whatever was half done, and perhaps begin something else. @param {Partial<ReturnType<typeof empty>>} next */
  reset(next = {}) {
    dropJob();
    Object.assign(this.hand, empty(), next);
  }

  /** @param {GameView} game */
  become(game, news = "") {
    this.thinking.abort();
    Object.assign(this, { game, advice: null, work: null });
    Object.assign(this.hand, handFor(game), { news, likely: this.hand.likely });
    this.carryOn();
  }

  carryOn() {
    if (this.asked) announce(`${this.hand.news} Type the new letters.`);
    else if (this.rolling) announce(`${this.hand.news} Say where the die is now.`);
    else if (this.hinting) announce(`${this.hand.news} Your turn.`);
    else attempt(() => this.think());
  }

  /** @param {number} [seconds] for a longer look than the usual one */
  async think(seconds) {
    this.thinking.abort();
    if (this.left.aborted) return;
    const { signal } = (this.thinking = new AbortController());
    const work = (this.work = { name: "", progress: "" });
    try {
      await follow(
        `${this.path}/advice${seconds ? `?seconds=${seconds}` : ""}`,
        signal,
        (update) => {
          work.name = update.work ?? work.name;
          work.progress = update.progress ?? work.progress;
          if (update.advice) this.heed(update.advice);
          draw();
        },
      );
    } finally {
      if (!signal.aborted) this.work = null;
    }
  }

  /** @param {Advice} advice */
  heed(advice) {
    if (advice.revision !== this.game.revision) return void attempt(() => this.refresh());
    if (this.advice || !advice.offers[this.hand.chosen]) this.hand.chosen = 0;
    this.advice = advice;
    this.hand.likely = advice.offers.map((offer) => offer.turn.word).filter(Boolean);
    const { offer } = this;
    const next = offer && `${[...offer.first, offer.word].join(", then ")}, ${offer.worth} points.`;
    const ending = this.game.over ? `Game over. ${advice.summary}` : this.game.notes.join(" ");
    announce(`${this.hand.news} ${next ?? ending}`);
  }

  /** Catch up with another tab, or with a move whose answer was lost. */
  async refresh() {
    const { revision } = this.game;
    /** @type {GameView} */
    const game = await call("GET", this.path);
    if (this.busy || revision !== this.game.revision || game.revision === revision) return;
    if (!this.left.aborted) closeSheets();
    this.become(game);
  }

  /** @param {Move} move @param {boolean} quietly leaves the sheets open @returns {Promise<boolean>} whether it was made */
  async send(move, quietly = false) {
    if (this.busy) return false;
    dropJob();
    this.busy = true;
    /** @type {Moved} */
    const moved = await call("POST", `${this.path}/moves`, { revision: this.game.revision, move })
      .finally(() => (this.busy = false))
      .catch(async (error) => {
        if (error instanceof Refusal && error.status === 409) await this.refresh();
        throw error;
      });
    if (this.left.aborted) return false;
    if (moved.unknown_word) {
      openSheet({ name: "unknown", move });
      return false;
    }
    if (!quietly) closeSheets();
    if (moved.needs_letters) this.reset({ pending: { move, places: moved.needs_letters } });
    else this.become(moved.game, moved.news);
    return !moved.needs_letters;
  }

  undo() {
    return this.halfDone ? this.reset() : this.send({ do: "undo" });
  }

  /** A key. The last letter that is wanted sends them all. @param {string} key */
  press(key) {
    const { asked, hand } = this;
    if (key === "Escape" && this.halfDone) return this.reset();
    if (!asked || hand.sketch || this.busy) return;
    dropJob();
    const count = Object.keys(hand.typed).length;
    const places = asked.length ? asked : [...Array(count + 1).keys()];
    const lastOne = untyped(asked, hand.typed).length === 1;
    typeInto(places, hand.typed, key);
    return lastOne && !untyped(asked, hand.typed).length && this.sendLetters();
  }

  sendLetters(last = false) {
    const { typed, pending } = this.hand;
    const letters = (
      this.asked?.length ? this.asked.map((place) => typed[place]) : Object.values(typed)
    ).join(" ");
    return this.send(pending ? { ...pending.move, letters } : { do: "letters", letters, last });
  }

  get diceCount() {
    return this.game.cells.filter((cell) => cell.kind === "dice").length;
  }

  /** @param {number} place */
  placeDie(place) {
    const placed = this.hand.dice.filter((die) => die.shows && die.place !== place);
    this.reset({ dice: [...placed.slice(0, this.diceCount - 1), { place }] });
  }

  /** The last die's face sends them all. @param {number} shows */
  faceDie(shows) {
    const { dice } = this.hand;
    dice[dice.length - 1].shows = shows;
    return dice.length === this.diceCount && this.send({ do: "dice", dice });
  }

  /** @param {Blob} picture */
  async look(picture) {
    const sketch = await readPicture(picture, this.game.id);
    if (sketch.draft.doubtful.length || sketch.draft.notes.length) this.hand.sketch = sketch;
    else await this.see(sketch);
  }

  /** @param {Sketch} sketch */
  async see(sketch) {
    const likely = [this.offer?.turn.word, ...this.hand.likely].filter(Boolean);
    if (!(await this.send({ do: "see", board: sketch.draft.text, likely }))) return;
    await prepareLesson(sketch);
    attempt(giveLesson);
  }

  /** @param {number} bear @param {number[]} places */
  aim(bear, places = []) {
    if (places.length === this.game.bears[bear].aims) return this.send({ do: "use", bear, places });
    this.reset({ aiming: { bear, places } });
  }
}
