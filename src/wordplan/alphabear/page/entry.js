// What the page's frame knows of Alphabear.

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
