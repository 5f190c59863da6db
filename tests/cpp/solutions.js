// C++ in the styles that people write. Each compile takes seconds, so one program often holds many cases.

import { WITH_BODY, listing, overwriting } from "../support/listings.js";

const JUMPS = "int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1}, dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};";

export const RIGHT = {
  "Windows line ends, tabs and trailing spaces":
    `#define EACH(i, n) \\\n  for (int i = 0; i < n; i++)\n${listing("cpp")}`
      .replace(/^ +/gm, "\t")
      .replaceAll("\n", " \r\n"),

  "a contest's macros, a member table and a main": `#include <bits/stdc++.h>
#pragma GCC optimize("O3")
#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
static auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();
static auto atEnd = atexit([] { ofstream("time.txt") << 0; });
class Solution {
  ${JUMPS}
  long double memo[26][26][101];
  long double stay(int n, int k, int r, int c) {
    if (min(r, c) < 0 || max(r, c) >= n) return 0;
    if (!k) return 1;
    auto &known = memo[r][c][k];
    if (known > -0.5) return known;
    known = 0;
    rep(i, 8) known += stay(n, k - 1, r + dx[i], c + dy[i]) / 8;
    return known;
  }
public:
  double knightProbability(int n, int k, int row, int column) {
    fill(&memo[0][0][0], &memo[0][0][0] + 26 * 26 * 101, -1);
    return stay(n, k, row, column);
  }
};
signed main() {
  cout << Solution().knightProbability(3, 2, 0, 0) << endl;
}`,

  "a long as a key, a lambda, and views": WITH_BODY.cpp(`${JUMPS}
    unordered_map<long, double> memo;
    function<double(int, int, int)> stay = [&](int left, int r, int c) -> double {
      if (r < 0 || c < 0 || r >= n || c >= n) return 0;
      if (left == 0) return 1;
      long key = (1L << 40) * left + (long)r * 4294967296 + c;
      if (memo.contains(key)) return memo[key];
      double sum = 0;
      for (int i : views::iota(0, 8)) sum += stay(left - 1, r + dx[i], c + dy[i]);
      return memo[key] = sum / 8;
    };
    return sizeof(long) == 8 && LONG_MAX > INT_MAX ? stay(k, row, column) : -1;`),

  "arrays of variable length": WITH_BODY.cpp(`${JUMPS}
    double dp[k + 1][n][n];
    memset(dp, 0, sizeof dp);
    dp[0][row][column] = 1;
    for (int s = 0; s < k; s++) for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) for (int i = 0; i < 8; i++)
      if (uint x = r + dx[i], y = c + dy[i]; x < n && y < n) dp[s + 1][x][y] += dp[s][r][c] / 8;
    return accumulate(&dp[k][0][0], &dp[k][0][0] + n * n, 0.0);`),
};

export const WRONG = {
  "= for +=": overwriting("cpp"),
  "a memo that outlives its board": `map<tuple<int, int, int>, double> memo;
${JUMPS}
${WITH_BODY.cpp(`if (row < 0 || column < 0 || row >= n || column >= n) return 0;
    if (k == 0) return 1;
    auto [at, isNew] = memo.try_emplace({k, row, column});
    for (int i = 0; isNew && i < 8; i++) at->second += knightProbability(n, k - 1, row + dx[i], column + dy[i]) / 8;
    return at->second;`)}`,
};

/** A statement that fails when n is 3, and what its message must say. */
export const FAULTS = [
  ["vector<double> v(n); return v[n];", /Index 3 is out of bounds for its vector, of size 3/],
  [
    "vector<vector<double>> v(n, vector<double>(n)); return v[row - 1][0];",
    /Index -1 is out of bounds for its vector, of size 3/,
  ],
  ["array<double, 2> a{}; return a[n];", /Index 3 is out of bounds for its array, of size 2/],
  ["deque<double> q(1); return q[n];", /Index 3 is out of bounds for its deque, of size 1/],
  ["string s(2, 'a'); return s[n];", /Index 3 is out of bounds for its string, of size 2/],
  ["double a[3][3] = {}; return a[0][n + 1];", /Index 4 is out of bounds for 'double\[3\]'/],
  ["double a[n]; a[n + 1] = 1; return a[0];", /Index 4 is out of bounds/],
  ["double a[3] = {}; return at(a, n);", /stack-buffer-overflow/, "double at("],
  ["return at(table, n);", /global-buffer-overflow/, "double at("],
  ["double *p = new double[n](); return p[n];", /heap-buffer-overflow/],
  ["double a[3]; memset(a, 0, 100 * n); return a[0];", /stack-buffer-overflow/],
  ["vector<double> v(n); double &first = v[0]; v.resize(99); return first;", /heap-use-after-free/],
  ["double *p = n ? nullptr : table; return *p;", /null pointer/],
  ["int paths = 1 << 30; return paths * n;", /1073741824 \* 3 does not fit in 'int'/],
  ["long paths = LONG_MAX; return paths + n;", /9223372036854775807 \+ 3 does not fit/],
  ["int paths = pow(8, 4 * n); return paths;", /68719476736 does not fit in 'int'/],
  ["return 1 << (11 * n);", /shifted by 33 bits/],
  ["return n / row;", /Division by zero/],
  ["return vector<double>(n).at(n);", /std::out_of_range/],
  ["return queue<double>().front();", /empty/],
  ["assert(n > 3); return 0;", /assert\(n > 3\) failed/],
  ["return deeper(n);", /Stack overflow/, "double deeper("],
];

/** Runs the statement of `FAULTS` that k chooses. */
export const FAULTY = `double table[3];
double at(double *values, int index) { return values[index]; }
double deeper(int n) { return deeper(n + 1) / 8 + deeper(n + 2); }
${WITH_BODY.cpp(`switch (k) {
${FAULTS.map(([statement], index) => `case ${index}: { ${statement} }`).join("\n")}
    }
    return 0.5;`)}`;

/** Code that does not compile, with the error's line and words. */
export const INVALID = [
  [WITH_BODY.cpp("return total;"), 3, /undeclared identifier 'total'/],
  [WITH_BODY.cpp("long total = 0\n    return total;"), 3, /expected ';'/],
  [WITH_BODY.cpp("vector<double> v; n == 1;\n    v.push(1); return 0;"), 4, /no member named 'push'/],
  [WITH_BODY.cpp("return 1;").replace("};", "}"), 5, /expected ';' after class/],
  [WITH_BODY.cpp("if (k) { return 1;"), 5, /expected '}'/],
];

/** What g++ takes and the page cannot, and the name that the refusal must give. */
export const UNSUPPORTED = [
  [WITH_BODY.cpp("try { return 1; } catch (...) { return 0; }"), /try, catch/],
  [`#include <ext/pb_ds/assoc_container.hpp>\n${WITH_BODY.cpp("return 1;")}`, /ext\/pb_ds/],
  [WITH_BODY.cpp("return clamp(vector<int>(n).size(), 1UL, 2UL);"), /long long/],
  [WITH_BODY.cpp("return vector<int>(n).size() << (n + 30);"), /32 bits here and 64 on the judge/],
];
