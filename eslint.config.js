import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "package", "target", "test-results"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { "no-unused-vars": ["error", { caughtErrorsIgnorePattern: "^_" }] },
  },
  { files: ["public/boot.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["public/site/*.js"], languageOptions: { globals: globals.worker, sourceType: "script" } },
];
