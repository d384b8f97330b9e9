"""N queens: conflict-directed backjumping.

Run it as `python3 jump.py 8`.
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
        return set(range(N))
    blame = set()
    for col in range(N):
        clashes = [r for r, c in enumerate(queens)
                   if attacks(r, c, row, col)]  # test
        if clashes:
            blame.add(clashes[0])  # clash
            continue
        queens.append(col)  # place
        print("place", row, col)
        below = solve(row + 1)  # recurse
        queens.pop()  # remove
        print("remove", row, col)
        if row not in below:
            return below  # jump
        blame |= below - {row}
    return blame


def attacks(r, c, row, col):
    return c == col or abs(r - row) == abs(c - col)


if __name__ == "__main__":
    solve(0)
