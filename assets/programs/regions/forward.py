"""Queens with regions: forward checking.

Run it as `python3 forward.py AABB/AABB/CCDD/CCDD`.
It prints a log of its search, with rows and columns counted from 0.
"""
import sys

REGION = sys.argv[1].split("/")
N = len(REGION)
queens = []  # the column of each row's queen
solutions = []


def solve(row, options):
    if row == N:
        solutions.append(queens.copy())  # solution
        print("solution")
        return
    for col in options[row]:
        queens.append(col)  # place
        print("place", row, col)
        later = options.copy()
        if check(row, col, later):
            solve(row + 1, later)  # recurse
        queens.pop()  # remove
        print("remove", row, col)


def check(row, col, options):
    for r in range(row + 1, N):
        options[r] = [c for c in options[r]
                      if not attacks(r, c, row, col)]  # prune
        if not options[r]:
            return False  # empty
    return True


def attacks(r, c, row, col):
    touch = abs(r - row) == abs(c - col) == 1
    return c == col or touch or REGION[r][c] == REGION[row][col]


if __name__ == "__main__":
    solve(0, [list(range(N))] * N)
