// Queens with regions: rows downwards, looking along each line for a clash.
//
// Run it as `node scan.js AABB/AABB/CCDD/CCDD`.
// It prints a log of its search, with rows and columns counted from 0.

const REGION = process.argv[2].split("/");
const N = REGION.length;
const queens = []; // the column of each row's queen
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
      console.log("place", row, col);
      solve(row + 1); // recurse
      queens.pop(); // remove
      console.log("remove", row, col);
    }
  }
}

function fits(row, col) {
  const region = REGION[row][col];
  return !(queens.includes(col) // column
    || queens.some((c, r) => REGION[r][c] === region) // region
    || Math.abs(queens[row - 1] - col) === 1); // touch
}

solve(0);
