"""Queens with regions: rows downwards, looking in sets for a clash.

Run it as `python3 sets.py AABB/AABB/CCDD/CCDD`.
It prints a log of its search, with rows and columns counted from 0.
"""
import sys

REGION = sys.argv[1].split("/")
N = len(REGION)
queens = []  # the column of each row's queen
cols, regions = set(), set()
solutions = []


def solve(row):
    if row == N:
        solutions.append(queens.copy())  # solution
        print("solution")
        return
    for col in range(N):
        if fits(row, col):  # test
            queens.append(col)  # place
            toggle(row, col)
            print("place", row, col)
            solve(row + 1)  # recurse
            queens.pop()  # remove
            toggle(row, col)
            print("remove", row, col)


def fits(row, col):
    return not (
        col in cols  # column
        or REGION[row][col] in regions  # region
        or row > 0 and abs(queens[-1] - col) == 1)  # touch


def toggle(row, col):
    cols.symmetric_difference_update({col})
    regions.symmetric_difference_update({REGION[row][col]})


if __name__ == "__main__":
    solve(0)
