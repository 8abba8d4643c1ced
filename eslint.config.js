import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const MARKUP = "Build elements with dom.js, so that players' text stays text.";

export default [
  { ignores: [".venv/", ".static_cache/", "data/", "dist/"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { files: ["tools/*.js"], languageOptions: { globals: globals.node } },
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "max-len": ["error", { code: 120, ignorePattern: '"M[-\\d]' }],
      "max-lines": ["error", 400],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: MARKUP })),
      ],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
