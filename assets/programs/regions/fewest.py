"""Queens with regions: the row with the fewest options first.

Run it as `python3 fewest.py AABB/AABB/CCDD/CCDD`.
It prints a log of its search, with rows and columns counted from 0.
"""
import sys

REGION = sys.argv[1].split("/")
N = len(REGION)
queens = {}  # from a row to the column of its queen
solutions = []


def solve():
    rows = [r for r in range(N) if r not in queens]
    if not rows:
        solutions.append(queens.copy())  # solution
        print("solution")
        return
    row = min(rows, key=lambda r: len(fitting(r)))  # choose
    for col in fitting(row):
        queens[row] = col  # place
        print("place", row, col)
        solve()  # recurse
        del queens[row]  # remove
        print("remove", row, col)


def fitting(row):
    return [col for col in range(N) if not any(
        attacks(r, c, row, col) for r, c in queens.items())]


def attacks(r, c, row, col):
    touch = abs(r - row) == abs(c - col) == 1
    return c == col or touch or REGION[r][c] == REGION[row][col]


if __name__ == "__main__":
    solve()
