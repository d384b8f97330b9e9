// Sudoku: cells in reading order, looking along each line for a clash.
//
// Run it as `node scan.js .4.1...44...2.4.`.
// It prints a log of its search, with rows and columns counted from 0.

const SYMBOLS = "123456789ABCDEFGHIJKLMNOP";
const grid = [...process.argv[2]].map((symbol) => SYMBOLS.indexOf(symbol) + 1);
const N = Math.sqrt(grid.length);
const HEIGHT = [5, 4, 3, 2].find((h) => h * h <= N && N % h === 0);
const WIDTH = N / HEIGHT;
const CELLS = [...grid.keys()];
// For each cell, the numbers of its row, column and box; for each of those, its cells.
const ROW = CELLS.map((cell) => Math.floor(cell / N));
const COL = CELLS.map((cell) => cell % N);
const BOX = CELLS.map((cell) => ROW[cell] - (ROW[cell] % HEIGHT) + Math.floor(COL[cell] / WIDTH));
const [ROWS, COLS, BOXES] = [ROW, COL, BOX].map((unit) =>
  Array.from({ length: N }, (_, n) => CELLS.filter((cell) => unit[cell] === n)));
const solutions = [];

function solve() {
  const cell = grid.indexOf(0);
  if (cell < 0) {
    solutions.push([...grid]); // solution
    console.log("solution");
    return;
  }
  for (let value = 1; value <= N; value++) {
    if (fits(cell, value)) { // test
      grid[cell] = value; // place
      console.log("place", ROW[cell], COL[cell], value);
      solve(); // recurse
      grid[cell] = 0; // remove
      console.log("remove", ROW[cell], COL[cell]);
    }
  }
}

function fits(cell, value) {
  const holds = (c) => grid[c] === value;
  return !(ROWS[ROW[cell]].some(holds) // row
    || COLS[COL[cell]].some(holds) // column
    || BOXES[BOX[cell]].some(holds)); // box
}

solve();
