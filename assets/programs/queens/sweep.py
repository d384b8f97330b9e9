"""N queens: rows downwards, looking at every earlier square for a clash.

Run it as `python3 sweep.py 8`.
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
    for r in range(row):
        for c in range(N):
            if queens[r] == c and attacks(r, c, row, col):  # clash
                return False
    return True


def attacks(r, c, row, col):
    return c == col or abs(r - row) == abs(c - col)


if __name__ == "__main__":
    solve(0)
