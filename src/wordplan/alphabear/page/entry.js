// What the page's frame knows of Alphabear.
//
// A *view* is what a screen shows: a `top` line, the `board`, a `pane` that scrolls, and a `dock`
// of buttons at the foot. A *sheet* is a dialog that covers it. core/page/stage.js describes both.
// session/__init__.py has the terms of a game in progress.

import { rosterCard } from "./bears.js";
import { gamesScreen } from "./games.js";
import { giveLesson, lessonsCard } from "./lessons.js";
import { playScreen } from "./play.js";
import { sharedDealScreen } from "./practice.js";
import { progressScreen } from "./progress.js";
import { reviewScreen } from "./review.js";
import { startScreen, takeMisread, takePictured } from "./start.js";

/** @type {import("../../core/page/entries.js").Entry} */
export const entry = {
  title: "Alphabear",
  screens: {
    "": ["New game", startScreen],
    game: ["Play", playScreen],
    review: ["Review", reviewScreen],
    practice: ["Practice", sharedDealScreen],
    progress: ["My progress", progressScreen],
    games: ["My games", gamesScreen],
  },
  tabs: { "": "New", games: "Games" },
  styles: [new URL("coach.css", import.meta.url)],
  cards: [rosterCard, lessonsCard],
  pictures: { screen: "", take: takePictured, takeMisread },
  resume: giveLesson,
};
