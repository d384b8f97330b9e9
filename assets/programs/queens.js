//: !regions
const N = Number(process.argv[2] ?? 8);
//: regions
const REGION = process.argv[2].split("/");
const N = REGION.length;
//:
const queens = []; // the column of each row's queen
//: sets !regions
const [cols, sums, diffs] = [new Set(), new Set(), new Set()];
//: sets regions
const [cols, regions] = [new Set(), new Set()];
//:
const solutions = [];

function solve(row) {
  if (row === N) {
    solutions.push([...queens]); // solution
    console.log("solution");
    return;
  }
  for (let col = 0; col < N; col++) {
    if (fits(row, col)) { // test
      queens.push(col); // place
//: sets
      toggle(row, col);
//:
      console.log("place", row, col);
      solve(row + 1); // recurse
      queens.pop(); // remove
//: sets
      toggle(row, col);
//:
      console.log("remove", row, col);
    }
  }
}

function fits(row, col) {
//: scan
  return !(queens.includes(col) // column
//: scan !regions
    || queens.some((c, r) => r + c === row + col) // rising
    || queens.some((c, r) => r - c === row - col)); // falling
//: scan regions
    || queens.some((c, r) => REGION[r][c] === REGION[row][col]) // region
//: sets
  return !(cols.has(col) // column
//: sets !regions
    || sums.has(row + col) // rising
    || diffs.has(row - col)); // falling
//: sets regions
    || regions.has(REGION[row][col]) // region
//: scan|sets regions
    || Math.abs(queens[row - 1] - col) === 1); // touch
//: sets
}

function toggle(row, col) {
  cols.delete(col) || cols.add(col);
//: sets !regions
  sums.delete(row + col) || sums.add(row + col);
  diffs.delete(row - col) || diffs.add(row - col);
//: sets regions
  regions.delete(REGION[row][col]) || regions.add(REGION[row][col]);
//: sweep
  for (let r = 0; r < row; r++)
    for (let c = 0; c < N; c++)
      if (queens[r] === c && attacks(r, c, row, col)) // clash
        return false;
  return true;
}

function attacks(r, c, row, col) {
//: sweep !regions
  return c === col || row - r === Math.abs(c - col);
//: sweep regions
  const touch = row - r === 1 && Math.abs(c - col) === 1;
  return c === col || touch || REGION[r][c] === REGION[row][col];
//:
}

solve(0);
