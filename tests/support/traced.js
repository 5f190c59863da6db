// Small programs and their whole traces for the input (2, 1, 0, 1). Each line of a trace here is one step.

import { WITH_BODY } from "./listings.js";

export const TRACED = [
  {
    name: "arrays, compound assignments, loops and conditions",
    language: "java",
    code: WITH_BODY.java(`double[][] a = new double[1][n];
a[0][1] += 0.5;
a[0][k--]++;
long s = 0;
for (int i = 0; i < n; i++)
  if (i > 0) s += 1L << 60;
s = 0;
return s > 0 ? 0
  : a[0][1];`),
    trace: `
call knightProbability n 2 k 1 row 0 column 1
step 3 n; list 2 2 0; list 1 1 #2; var a #1
step 4 a; get 1 0; get 2 1; put 2 1 0.5
step 5 a k; get 1 0; var k 0; get 2 1; put 2 1 1.5
step 6; var s 0; loop 7
step 7 i n; var i 0; next
step 8 i; test 0
step 7 i n; var i 1; next
step 8 i; test 1
step 8 s; var s 1152921504606846976
step 7 i n; var i 2; drop i; done
step 9; var s 0
step 10 s a; test 0; get 1 0; get 2 1; return 1.5`,
  },
  {
    name: "what the library does to arrays and lists",
    language: "java",
    code: WITH_BODY.java(`double[] a = {1, 2};
double[] b = a.clone();
Arrays.fill(a, 1);
System.arraycopy(b, 1, a, 0, 1);
List<Double> list = new ArrayList<>();
list.add(0.5);
list.set(0, list.get(0));
Queue<Integer> queue = new LinkedList<>();
queue.offer(1);
return queue.poll();`),
    trace: `
call knightProbability n 2 k 1 row 0 column 1
step 3; list 1 2 1; put 1 1 2; var a #1
step 4 a; get 1 0; get 1 1; list 2 2 1; put 2 1 2; var b #2
step 5 a; put 1 0 1; put 1 1 1
step 6 b a; get 2 1; put 1 0 2
step 7; list 3 0 0; var list #3
step 8 list; put 3 0 0.5
step 9 list; get 3 0; put 3 0 0.5
step 10; list 4 0 0; var queue #4
step 11 queue; bag 4 1
step 12 queue; bag 4 0; return 1`,
  },
  {
    name: "fields, maps, records and lambdas",
    language: "java",
    code: `class Solution {
  record Cell(int r, int c) {}
  static int count = 7;
  Map<Cell, Double> map = new HashMap<>();
  public double knightProbability(int n, int k, int row, int column) {
    Cell at = new Cell(row, column);
    if (!map.containsKey(at)) map.put(at, map.getOrDefault(at, 0.5));
    map.merge(at, 0.25, (a, b) -> a + b);
    map.computeIfAbsent(at, key -> 0.0);
    for (var e : map.entrySet()) e.setValue(e.getValue() * e.getKey().c());
    map.forEach((key, p) -> {
      this.count++;
    });
    return map.remove(at);
  }
}`,
    trace: `
step 3; outer count 7
step 4; map 1; outer map #1; call knightProbability n 2 k 1 row 0 column 1
step 6 row column; var at (0,1)
step 7 map at; get 1 (0,1); test 1
step 7 map at; get 1 (0,1); put 1 (0,1) 0.5
step 8 map at; get 1 (0,1); put 1 (0,1) 0.75
step 9 map at; get 1 (0,1); loop 10
step 10 map; get 1 (0,1); var e (0,1,0.75); next
step 10 e; get 1 (0,1); put 1 (0,1) 0.75
step 10 map; drop e; done
step 11 map; loop 11
step 11; get 1 (0,1); var key (0,1); var p 0.75; next
step 12 count; outer count 8; drop p; drop key; done
step 14 map at; get 1 (0,1); del 1 (0,1); return 0.75`,
  },
  {
    name: "typed arrays, swaps, labels and missing semicolons",
    language: "javascript",
    code: WITH_BODY.javascript(`let a = [[0, 0]], b = new Int8Array(1)
a[0][k--] += 0.5
b[0] = 300;
[a, b] = [b, a]
outer: while (true)
  for (const [x] of b) break outer
k = 0
return k ? 0
  : b[0]?.[1]`),
    trace: `
call knightProbability n 2 k 1 row 0 column 1
step 3; list 2 2 0; list 1 1 #2; var a #1
step 3; list 3 1 0; var b #3
step 4 a k; get 1 0; var k 0; get 2 1; put 2 1 0.5
step 5 b; wrap 8 300 44; put 3 0 44
step 6 b a; var a #3; var b #1; loop 7
step 7; next; loop 8
step 8 b; get 1 0; get 2 0; var x 0; next
step 8; drop x; done; done
step 9; var k 0
step 10 k b; test 0; get 1 0; get 2 1; return 0.5`,
  },
  {
    name: "objects as maps, closures and callbacks",
    language: "javascript",
    code: WITH_BODY.javascript(`const memo = {}, map = new Map([["a", 1]]);
const add = (p) => (k += p);
if (!([row, column] in memo)) memo[[row, column]] = map.get("b") ?? 2;
map.forEach((n) => {
  if (n) return;
});
return Object.values(memo).reduce((sum, p) => {
  return add(p);
}, 0);`),
    trace: `
call knightProbability n 2 k 1 row 0 column 1
step 3; map 1; var memo #1
step 3; map 2; put 2 "a 1; var map #2
step 4
step 5 row column memo; get 1 "0,1; test 1
step 5 memo row column map; get 2 "b; put 1 "0,1 2
step 6 map; loop 6
step 6; get 2 "a; var n 1; next
step 7 n; test 1
step 7; drop n; var n 2; done
step 9 memo; loop 9
step 9; get 1 "0,1; var sum 0; var p 2; next
step 10 p; call add p 2
step 4 k p; outer k 3; return 3; drop p; drop sum; done
step 9 memo; return 3`,
  },
  {
    name: "globals, fields and a caught exception",
    language: "typescript",
    code: `type Cell = { r: number; c: number };
const HALF: number = 0.5;
class Solution {
  private seen: Cell[] = [];
  knightProbability(n: number, k: number, r: number, c: number): number {
    this.seen.push({ r, c } as Cell);
    try { this.fail(); } catch {}
    return HALF;
  }
  fail(): never { throw 1; }
}`,
    trace: `
step 2; outer HALF 0.5
step 4; list 1 0 0; outer seen #1; call knightProbability n 2 k 1 r 0 c 1
step 6 seen r c; put 1 0 (0,1)
step 7; call fail
step 10; return ~thrown
step 7
step 8 HALF; return 0.5`,
  },
];
