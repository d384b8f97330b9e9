"""Sudoku: maintaining arc consistency, by AC-3.

Run it as `python3 arc.py .4.1...44...2.4.`.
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


def solve(depth, options):
    if depth == len(EMPTY):
        solutions.append(grid.copy())  # solution
        print("solution")
        return
    cell = EMPTY[depth]
    for value in sorted(options[cell]):
        grid[cell] = value  # place
        print("place", ROW[cell], COL[cell], value)
        later = {c: options[c] for c in EMPTY[depth + 1:]}
        if check(cell, value, later) and ac3(later):
            solve(depth + 1, later)  # recurse
        grid[cell] = 0  # remove
        print("remove", ROW[cell], COL[cell])


def check(cell, value, options):
    for c in options:
        if c in PEERS[cell]:
            options[c] = options[c] - {value}  # prune
        if not options[c]:
            return False  # empty
    return True


def ac3(options):
    def arcs(y):
        return [(x, y) for x in PEERS[y] if x in options]
    queue = [arc for y in options for arc in arcs(y)]
    for x, y in queue:
        kept = {a for a in options[x] if options[y] - {a}}  # revise
        if not kept:
            return False
        if kept != options[x]:
            options[x] = kept
            queue += arcs(x)
    return True


if __name__ == "__main__":
    if ac3(START):
        solve(0, START)
