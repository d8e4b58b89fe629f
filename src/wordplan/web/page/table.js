// A game as this tab knows it: the server's last word, and what the player is in the middle of.

import { Refusal, call, follow } from "./api.js";
import { announce, attempt, complain, confirmFirst } from "./dom.js";
import { Sketch } from "./editor.js";

/** @import { Advice, GameView, Moved } from "wordplan-api" */

export class Table {
  /** @type {Advice | null} */ advice = null;
  /** A solve that is running. @type {{ name: string, progress: string } | null} */ work = null;
  /** The places of the player's own word. @type {number[]} */ spelling = [];
  /** @type {string[]} */ typed = [];
  /** An action that waits for its letters. @type {{ move: object, places: number[] } | null} */ pending =
    null;
  /** @type {{ bear: number, places: number[] } | null} */ aiming = null;
  /** A screenshot with doubts to settle. @type {Sketch | null} */ sketch = null;
  /** @type {string[]} */ likely = [];
  chosen = 0;
  fixing = false;
  busy = false;
  news = "";
  /** The word that the last move struck out. */ struck = "";
  asking = new AbortController();

  /** @param {GameView} game @param {AbortSignal} left @param {() => void} draw */
  constructor(game, left, draw) {
    this.game = game;
    this.path = `/games/${game.id}`;
    this.left = left;
    this.draw = draw;
    left.addEventListener("abort", () => this.asking.abort());
  }

  get offer() {
    return this.advice?.offers[this.chosen];
  }

  /** The places that await letters, if any do. */
  get asked() {
    return this.pending?.places ?? this.game.asking;
  }

  /** Drop whatever was half done. */
  reset() {
    [this.spelling, this.typed] = [[], []];
    this.pending = this.aiming = this.sketch = null;
    this.fixing = false;
    this.draw();
  }

  /** @param {GameView} game */
  become(game) {
    if (game.revision !== this.game.revision) [this.advice, this.chosen] = [null, 0];
    this.game = game;
    this.asking.abort();
    this.work = null;
    this.reset();
    if (this.asked) announce(`${this.news} Type the new letters.`);
    else if (!this.advice) attempt(() => this.think());
  }

  /** @param {number} [seconds] for a longer look than the usual one */
  async think(seconds) {
    this.asking.abort();
    if (this.left.aborted) return;
    const { signal } = (this.asking = new AbortController());
    const work = (this.work = { name: "", progress: "" });
    this.draw();
    try {
      await follow(
        `${this.path}/advice${seconds ? `?seconds=${seconds}` : ""}`,
        signal,
        (update) => {
          work.name = update.work ?? work.name;
          work.progress = update.progress ?? work.progress;
          if (update.advice) this.heed(update.advice);
          // Only the words change, so that a finger on Stop stays on it.
          if (update.progress) document.getElementById("progress")?.replaceChildren(work.progress);
        },
      );
    } finally {
      if (!signal.aborted) {
        this.work = null;
        this.draw();
      }
    }
  }

  /** @param {Advice} advice */
  heed(advice) {
    if (advice.revision !== this.game.revision) return void attempt(() => this.refresh());
    [this.advice, this.chosen] = [advice, 0];
    this.likely = advice.offers.map((offer) => offer.turn.word).filter(Boolean);
    const [best] = advice.offers;
    announce(
      `${this.news} ${best ? `${[...best.first, best.word].join(", then ")}, ${best.points} points.` : `Game over. ${advice.summary}`}`,
    );
  }

  /** Catch up with another tab. */
  async refresh() {
    /** @type {GameView} */
    const game = await call("GET", this.path);
    if (this.busy || game.revision === this.game.revision) return;
    this.news = this.struck = "";
    this.become(game);
  }

  /** @param {Record<string, unknown>} move */
  async send(move) {
    if (this.busy) return;
    this.busy = true;
    try {
      /** @type {Moved} */
      const moved = await call("POST", `${this.path}/moves`, {
        revision: this.game.revision,
        move,
      });
      complain();
      this.news = moved.news;
      this.struck = move.do === "reject" ? String(move.word) : "";
      this.busy = false;
      if (moved.unknown_word) {
        const accept = () => this.send({ ...move, accept: true });
        confirmFirst(
          "That word is not in our list, or your vocabulary.",
          "The game took it",
          accept,
        );
      } else if (moved.needs_letters) {
        this.reset();
        this.pending = { move, places: moved.needs_letters };
        this.draw();
      } else {
        this.become(moved.game);
      }
    } catch (error) {
      this.busy = false;
      if (error instanceof Refusal && error.status === 409) await this.refresh();
      throw error;
    }
  }

  /** A key of the keypad. The last letter sends them all. @param {string} key */
  press(key) {
    const { asked } = this;
    if (!asked || this.sketch || this.busy) return;
    const room = asked.length || Infinity;
    this.typed = key ? [...this.typed.slice(0, room - 1), key] : this.typed.slice(0, -1);
    this.draw();
    return this.typed.length === room && this.sendLetters();
  }

  sendLetters(last = false) {
    const letters = this.typed.join(" ");
    return this.send(
      this.pending ? { ...this.pending.move, letters } : { do: "letters", letters, last },
    );
  }

  /** @param {Blob} picture */
  async look(picture) {
    const sketch = await Sketch.read(picture, this.game.id);
    if (!sketch.unsure) return this.see(sketch);
    this.sketch = sketch;
    this.draw();
  }

  /** @param {Sketch} sketch */
  async see(sketch) {
    const likely = [this.offer?.turn.word, ...this.likely].filter(Boolean);
    await this.send({ do: "see", board: sketch.draft.text, likely });
    sketch.teach();
  }

  /** @param {number} bear @param {number[]} places */
  aim(bear, places = []) {
    this.reset();
    if (places.length === this.game.bears[bear].aims) return this.send({ do: "use", bear, places });
    this.aiming = { bear, places };
    this.draw();
  }
}
