import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["target", "dist", "pkg", "test-results", "tests/solutions"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: "error", "prefer-const": "error" },
  },
  {
    // The judge calls this function.
    files: ["src/**/listings/**"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
  {
    files: ["**/*.jsx"],
    languageOptions: { parser: typescript.parser },
  },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.strict],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    // An empty interface is how declarations merge.
    files: ["js/element/jsx.d.ts"],
    rules: { "@typescript-eslint/no-empty-object-type": "off" },
  },
);
