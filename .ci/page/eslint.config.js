import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

/** Forbids the files of some folders to import from any page/ folder but those allowed. */
const importsOnly = (files, allowed, message) => ({
  files: [`src/wordplan/${files}`],
  rules: {
    "no-restricted-imports": ["error", { patterns: [{ regex: `/(?!(${allowed})/)\\w+/page/`, message }] }],
  },
});

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Users' text must stay text." })),
      ],
    },
  },
  importsOnly("*/page/**", "core", "Only front/page/games.js imports another folder than core."),
  importsOnly("front/page/games.js", "\\w+(?=/page/entry\\.js$)", "A game is known by its entry alone."),
];
