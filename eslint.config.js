import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "fuzz/target"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["crates/page/site/**"],
    rules: {
      "no-restricted-properties": ["error", { object: "AbortSignal", property: "any", message: "Safari 16 lacks it." }],
      "no-warning-comments": ["error", { terms: ["{any", "any}", "any>", "any["], location: "anywhere" }],
    },
  },
  { files: ["crates/page/{tests,tools}/**", "fuzz/*.js"], languageOptions: { globals: globals.node } },
];
