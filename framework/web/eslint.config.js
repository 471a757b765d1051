import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

const asMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "a name must never become markup",
}));

export default typescript.config(
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["framework/web/*/*.ts"],
    extends: typescript.configs.recommended,
    rules: { "no-restricted-properties": ["error", ...asMarkup] },
  },
  // The tests hand some of their functions to the browser.
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
