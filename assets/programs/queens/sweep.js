// N queens: rows downwards, looking at every earlier square for a clash.
//
// Run it as `node sweep.js 8`.
// It prints a log of its search, with rows and columns counted from 0.

const N = Number(process.argv[2]);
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
  return c === col || row - r === Math.abs(c - col);
}

solve(0);
