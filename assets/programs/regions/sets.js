// Queens with regions: rows downwards, looking in sets for a clash.
//
// Run it as `node sets.js AABB/AABB/CCDD/CCDD`.
// It prints a log of its search, with rows and columns counted from 0.

const REGION = process.argv[2].split("/");
const N = REGION.length;
const queens = []; // the column of each row's queen
const [cols, regions] = [new Set(), new Set()];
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
    || regions.has(REGION[row][col]) // region
    || Math.abs(queens[row - 1] - col) === 1); // touch
}

function toggle(row, col) {
  cols.delete(col) || cols.add(col);
  regions.delete(REGION[row][col]) || regions.add(REGION[row][col]);
}

solve(0);
