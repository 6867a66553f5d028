const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  // The site calls `solution`, and nothing in the file does.
  { rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^solution$" }] } },
];
