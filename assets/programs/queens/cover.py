"""N queens: Knuth's Algorithm X, which takes the tightest unit first.

Run it as `python3 cover.py 8`.
It prints a log of its search, with rows and columns counted from 0.
"""
import sys

N = int(sys.argv[1])
queens = {}  # from a row to the column of its queen
solutions = []


def solve():
    rows = [r for r in range(N) if r not in queens]
    if not rows:
        solutions.append(queens.copy())  # solution
        print("solution")
        return
    for row, col in min(needs(rows), key=len):  # choose
        queens[row] = col  # place
        print("place", row, col)
        solve()  # recurse
        del queens[row]  # remove
        print("remove", row, col)


def needs(rows):
    free = [(r, c) for r in rows for c in fitting(r)]
    for row in rows:
        yield [(r, c) for r, c in free if r == row]
    for col in sorted(set(range(N)) - set(queens.values())):
        yield [(r, c) for r, c in free if c == col]


def fitting(row):
    return [col for col in range(N) if not any(
        attacks(r, c, row, col) for r, c in queens.items())]


def attacks(r, c, row, col):
    return c == col or abs(r - row) == abs(c - col)


if __name__ == "__main__":
    solve()
