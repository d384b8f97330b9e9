// Queens with regions: rows downwards, looking at every earlier square for a clash.
//
// Run it as `node sweep.js AABB/AABB/CCDD/CCDD`.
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
  for (let r = 0; r < row; r++)
    for (let c = 0; c < N; c++)
      if (queens[r] === c && attacks(r, c, row, col)) // clash
        return false;
  return true;
}

function attacks(r, c, row, col) {
  const touch = row - r === 1 && Math.abs(c - col) === 1;
  return c === col || touch || REGION[r][c] === REGION[row][col];
}

solve(0);
