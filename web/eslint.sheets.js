// For the plain scripts that the Python package ships. Run it from the root of the checkout.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, scheduler: "readonly" } } },
  // These are joined into one script, in which each sees the names of the others.
  { files: ["**/_browser/page/*.js"], languageOptions: { sourceType: "script" } },
];
