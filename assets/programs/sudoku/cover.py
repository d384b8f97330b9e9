"""Sudoku: Knuth's Algorithm X, which takes the tightest cell or unit first.

Run it as `python3 cover.py .4.1...44...2.4.`.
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
solutions = []


def solve():
    if 0 not in grid:
        solutions.append(grid.copy())  # solution
        print("solution")
        return
    for cell, value in min(needs(), key=len):  # choose
        grid[cell] = value  # place
        print("place", ROW[cell], COL[cell], value)
        solve()  # recurse
        grid[cell] = 0  # remove
        print("remove", ROW[cell], COL[cell])


def needs():
    free = {c: fitting(c) for c in CELLS if grid[c] == 0}
    for cell, values in free.items():
        yield [(cell, v) for v in values]
    for unit in ROWS + COLS + BOXES:
        for v in sorted(set(VALUES) - {grid[c] for c in unit}):
            yield [(c, v) for c in unit if v in free.get(c, [])]


def fitting(cell):
    peers = ROWS[ROW[cell]] + COLS[COL[cell]] + BOXES[BOX[cell]]
    return sorted(set(VALUES) - {grid[c] for c in peers})


if __name__ == "__main__":
    solve()
