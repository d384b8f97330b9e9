"""N queens: maintaining arc consistency, by AC-3.

Run it as `python3 arc.py 8`.
It prints a log of its search, with rows and columns counted from 0.
"""
import sys

N = int(sys.argv[1])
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
        if check(row, col, later) and ac3(row + 1, later):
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


def ac3(first, options):
    rows = range(first, N)
    queue = [(x, y) for y in rows for x in rows if x != y]
    for x, y in queue:
        kept = [a for a in options[x] if any(
            not attacks(x, a, y, b) for b in options[y])]  # revise
        if not kept:
            return False
        if kept != options[x]:
            options[x] = kept
            queue += [(z, x) for z in rows if z != x]
    return True


def attacks(r, c, row, col):
    return c == col or abs(r - row) == abs(c - col)


if __name__ == "__main__":
    start = [list(range(N))] * N
    if ac3(0, start):
        solve(0, start)
