"""N queens: rows downwards, looking along each line for a clash.

Run it as `python3 scan.py 8`.
It prints a log of its search, with rows and columns counted from 0.
"""
import sys

N = int(sys.argv[1])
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
    above = list(enumerate(queens))
    return not (
        col in queens  # column
        or any(r + c == row + col for r, c in above)  # rising
        or any(r - c == row - col for r, c in above))  # falling


if __name__ == "__main__":
    solve(0)
