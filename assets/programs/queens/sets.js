// N queens: rows downwards, looking in sets for a clash.
//
// Run it as `node sets.js 8`.
// It prints a log of its search, with rows and columns counted from 0.

const N = Number(process.argv[2]);
const queens = []; // the column of each row's queen
const [cols, sums, diffs] = [new Set(), new Set(), new Set()];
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
      toggle(row, col);
      console.log("place", row, col);
      solve(row + 1); // recurse
      queens.pop(); // remove
      toggle(row, col);
      console.log("remove", row, col);
    }
  }
}

function fits(row, col) {
  return !(cols.has(col) // column
    || sums.has(row + col) // rising
    || diffs.has(row - col)); // falling
}

function toggle(row, col) {
  cols.delete(col) || cols.add(col);
  sums.delete(row + col) || sums.add(row + col);
  diffs.delete(row - col) || diffs.add(row - col);
}

solve(0);
