"""Sudoku: cells in reading order, looking in sets for a clash.

Run it as `python3 sets.py .4.1...44...2.4.`.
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
in_row, in_col, in_box = (
    [{grid[cell] for cell in unit} for unit in units] for units in (ROWS, COLS, BOXES)
)
solutions = []


def solve():
    if 0 not in grid:
        solutions.append(grid.copy())  # solution
        print("solution")
        return
    cell = grid.index(0)
    for value in VALUES:
        if fits(cell, value):  # test
            grid[cell] = value  # place
            toggle(cell, value)
            print("place", ROW[cell], COL[cell], value)
            solve()  # recurse
            grid[cell] = 0  # remove
            toggle(cell, value)
            print("remove", ROW[cell], COL[cell])


def fits(cell, value):
    return not (
        value in in_row[ROW[cell]]  # row
        or value in in_col[COL[cell]]  # column
        or value in in_box[BOX[cell]])  # box


def toggle(cell, value):
    in_row[ROW[cell]] ^= {value}
    in_col[COL[cell]] ^= {value}
    in_box[BOX[cell]] ^= {value}


if __name__ == "__main__":
    solve()
