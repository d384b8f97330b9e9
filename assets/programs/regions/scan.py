"""Queens with regions: rows downwards, looking along each line for a clash.

Run it as `python3 scan.py AABB/AABB/CCDD/CCDD`.
It prints a log of its search, with rows and columns counted from 0.
"""
import sys

REGION = sys.argv[1].split("/")
N = len(REGION)
queens = []  # the column of each row's queen
solutions = []


def solve(row):
    if row == N:
        solutions.append(queens.copy())  # solution
        print("solution")
        return
    for col in range(N):
        if fits(row, col):  # test
            queens.append(col)  # place
            print("place", row, col)
            solve(row + 1)  # recurse
            queens.pop()  # remove
            print("remove", row, col)


def fits(row, col):
    taken = (REGION[r][c] for r, c in enumerate(queens))
    return not (
        col in queens  # column
        or REGION[row][col] in taken  # region
        or row > 0 and abs(queens[-1] - col) == 1)  # touch


if __name__ == "__main__":
    solve(0)
