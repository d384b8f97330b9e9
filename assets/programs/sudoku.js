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
//: sets
const [inRow, inCol, inBox] = [ROWS, COLS, BOXES].map((units) =>
  units.map((unit) => new Set(unit.map((cell) => grid[cell]))));
//:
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
//: sets
      toggle(cell, value);
//:
      console.log("place", ROW[cell], COL[cell], value);
      solve(); // recurse
      grid[cell] = 0; // remove
//: sets
      toggle(cell, value);
//:
      console.log("remove", ROW[cell], COL[cell]);
    }
  }
}

function fits(cell, value) {
//: scan
  const holds = (c) => grid[c] === value;
  return !(ROWS[ROW[cell]].some(holds) // row
    || COLS[COL[cell]].some(holds) // column
    || BOXES[BOX[cell]].some(holds)); // box
//: sets
  return !(inRow[ROW[cell]].has(value) // row
    || inCol[COL[cell]].has(value) // column
    || inBox[BOX[cell]].has(value)); // box
}

function toggle(cell, value) {
  for (const set of [inRow[ROW[cell]], inCol[COL[cell]], inBox[BOX[cell]]])
    set.delete(value) || set.add(value);
//:
}

solve();
