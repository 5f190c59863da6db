const X = [1, 2, 2, 1, -1, -2, -2, -1]
const Y = [2, 1, -1, -2, -2, -1, 1, 2]

var knightProbability = function (n, k, row, column) {
  return walk(row, column, k, n, {}) / Math.pow(8, k)
}

function walk(x, y, rest, n, cache) {
  if (rest === 0) return 1
  const id = x + ',' + y + ',' + rest
  if (id in cache) return cache[id]
  let count = 0
  for (let i = 0; i < X.length; i++) {
    const toX = x + X[i]
    const toY = y + Y[i]
    if (toX >= 0 && toX < n && toY >= 0 && toY < n) {
      count += walk(toX, toY, rest - 1, n, cache)
    }
  }
  cache[id] = count
  return count
}
