// The lexer of C++, and the three things that read code through it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importPractice } from "../support/runtimes.js";

const { lex, cppCode, outline, print, readingsOf, tokenize, widened } = await importPractice(
  ...["cpp/lexer.ts", "cpp/outline.ts", "cpp/choose.ts", "cpp/long.ts", "cpp/trace/tokens.ts"],
);

/** Each is one lexeme, and holds something that would mislead if it were read as code. */
const PROSE = [
  'R"(a " } long\n// )"',
  'u8R"x-y(a )" } long)x-y"',
  'L"a \\" } long"',
  '"a \\\r\n } long"',
  "'}'",
  "'\"'",
  '/* } long " */',
  "// } \\\n } long",
];

for (const prose of PROSE) {
  test(`${JSON.stringify(prose)} is not code`, () => {
    const source = `struct A { void f() { g(${prose}\n); }\nlong h() { return 1'000; } };`;
    const lastLine = source.split("\n").length;
    assert.ok(lex(source).some(({ text }) => text === prose));
    assert.equal(cppCode(source), source.replace(prose, prose.replace(/[^\r\n]/g, " ")));
    assert.equal(widened(source), source.replace("long h", "long long h"));
    const { owner, name, line } = outline(source).functions.at(-1);
    assert.deepEqual([owner, name, line], ["A", "h", lastLine]);
    assert.equal(tokenize(source).at(-1).line, lastLine);
  });
}

test("a digit separator opens no character", () => {
  const source = "int a = 1'000; int f() { return 2'000; }";
  assert.equal(cppCode(source), source);
});

test("code that does not compile loses no text", () => {
  for (const source of ['R"(open', '"open\nx', "#error don't\n/* open", "马 = 🐴\\"])
    assert.equal(
      lex(source).reduce((all, { text }) => all + text, ""),
      source,
    );
});

test("a function is renamed in the code, and not in a raw string", () => {
  const code = (name) =>
    `class Solution { public: double ${name}(int n, int k, int row, int column) { puts(R"(" solve ")"); return 1; } };`;
  const [{ assumptions }] = readingsOf(code("solve"));
  assert.equal(assumptions[0][1], code("knightProbability"));
});

test("long is widened in a macro, and is read across a comment", () => {
  assert.equal(widened("#define ll long\nlong /**/ long a;"), "#define ll long long\nlong /**/ long a;");
});

test("tokens leave out directives, and obey line markers", () => {
  const tokens = tokenize('#pragma a ( \\\n b\nc\n# 7 "main.cpp" 2\nd(e)');
  assert.deepEqual([print(tokens), tokens.map(({ line }) => line)], ["c d (e)", [3, 7, 7]]);
});
