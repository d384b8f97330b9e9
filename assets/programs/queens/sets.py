"""N queens: rows downwards, looking in sets for a clash.

Run it as `python3 sets.py 8`.
It prints a log of its search, with rows and columns counted from 0.
"""
import sys

N = int(sys.argv[1])
queens = []  # the column of each row's queen
cols, sums, diffs = set(), set(), set()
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
        or row + col in sums  # rising
        or row - col in diffs)  # falling


def toggle(row, col):
    cols.symmetric_difference_update({col})
    sums.symmetric_difference_update({row + col})
    diffs.symmetric_difference_update({row - col})


if __name__ == "__main__":
    solve(0)
