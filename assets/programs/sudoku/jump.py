"""Sudoku: conflict-directed backjumping.

Run it as `python3 jump.py .4.1...44...2.4.`.
It prints a log of its search, with rows and columns counted from 0.
"""
import sys
from math import isqrt

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
grid = [SYMBOLS.find(symbol) + 1 for symbol in sys.argv[1]]
N = isqrt(len(grid))
HEIGHT = max(h for h in range(1, isqrt(N) + 1) if N % h == 0)
WIDTH = N // HEIGHT
CELLS = range(N * N)
VALUES = range(1, N + 1)
# For each cell, the numbers of its row, column and box; for each of those, its cells.
ROW = [cell // N for cell in CELLS]
COL = [cell % N for cell in CELLS]
BOX = [ROW[cell] // HEIGHT * HEIGHT + COL[cell] // WIDTH for cell in CELLS]
ROWS, COLS, BOXES = (
    [[cell for cell in CELLS if unit[cell] == n] for n in range(N)] for unit in (ROW, COL, BOX)
)
PEERS = [set(ROWS[ROW[c]] + COLS[COL[c]] + BOXES[BOX[c]]) - {c} for c in CELLS]
EMPTY = [cell for cell in CELLS if grid[cell] == 0]
# For each empty cell, the values that the clues leave.
START = {cell: set(VALUES) - {grid[c] for c in PEERS[cell]} for cell in EMPTY}
solutions = []


def solve(depth):
    if depth == len(EMPTY):
        solutions.append(grid.copy())  # solution
        print("solution")
        return set(EMPTY)
    cell, blame = EMPTY[depth], set()
    for value in sorted(START[cell]):
        clashes = [c for c in PEERS[cell] if grid[c] == value]  # test
        if clashes:
            blame.add(min(clashes))  # clash
            continue
        grid[cell] = value  # place
        print("place", ROW[cell], COL[cell], value)
        below = solve(depth + 1)  # recurse
        grid[cell] = 0  # remove
        print("remove", ROW[cell], COL[cell])
        if cell not in below:
            return below  # jump
        blame |= below - {cell}
    return blame


if __name__ == "__main__":
    solve(0)
