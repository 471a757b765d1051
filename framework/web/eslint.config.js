import js from "@eslint/js";
import globals from "globals";

// framework/report/page.cpp joins the page's modules into one, by dropping lines that begin with `import`
// and the word `export`. These are the forms that would not survive it.
const unbundled = [
  "ImportDefaultSpecifier",
  "ImportNamespaceSpecifier",
  "ImportExpression",
  "ExportDefaultDeclaration",
  "ExportSpecifier",
].map((selector) => ({ selector, message: "page.cpp joins only named imports and exported declarations" }));

const oneLineImports = {
  create: (context) => ({
    ImportDeclaration(node) {
      const renames = node.specifiers.some((each) => each.imported?.name !== each.local.name);
      if (renames || node.loc.start.line !== node.loc.end.line)
        context.report({ node, message: "page.cpp drops only imports that fit one line and rename nothing" });
    },
  }),
};

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["framework/web/page/*.js"],
    languageOptions: { globals: globals.browser },
    plugins: { page: { rules: { "one-line-imports": oneLineImports } } },
    rules: {
      "page/one-line-imports": "error",
      "no-restricted-syntax": ["error", ...unbundled],
      "no-restricted-properties": ["error", { property: "innerHTML", message: "a name must never become markup" }],
    },
  },
  // The tests hand some of their functions to the browser.
  { files: ["tests/report/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
