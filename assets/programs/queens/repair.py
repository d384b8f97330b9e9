"""N queens: min-conflicts, which moves attacked queens until none is left.

Run it as `python3 repair.py 8`, or with a seed after the size.
It prints a log of its search, with rows and columns counted from 0.
"""
import sys

N = int(sys.argv[1])
queens = []  # the column of each row's queen


class Random:
    """SplitMix64, so that a seed takes the same steps here as in backtrail."""

    def __init__(self, seed):
        self.state = seed

    def below(self, bound):
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) % 2**64
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
        return (bits ^ bits >> 31) * bound >> 64

    def choice(self, items):
        return items[self.below(len(items))]

    def shuffle(self, items):
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


random = Random(int(sys.argv[2]) if len(sys.argv) > 2 else 0)


def solve():
    for row in range(N):
        queens.append(random.choice(best(row)))  # place
        print("place", row, queens[row])
    for moves in range(1001):
        rows = [r for r in range(N) if attacks(r, queens[r])]
        if not rows:
            print("solution")
            return queens  # solution
        if moves < 1000:
            row = choose(rows, (moves + 1) % (6 * N) == 0)
            print("remove", row, queens[row])
            queens[row] = random.choice(best(row))  # move
            print("place", row, queens[row])


def choose(rows, is_forced):
    random.shuffle(rows)
    for row in rows:
        now = attacks(row, queens[row])
        if is_forced or attacks(row, best(row)[0]) <= now:
            break
    return row


def best(row):
    cols = [c for c in range(N) if [c] != queens[row:row + 1]]
    least = min(attacks(row, c) for c in cols)
    return [c for c in cols if attacks(row, c) == least]


def attacks(row, col):
    return sum(c == col or abs(r - row) == abs(c - col)
               for r, c in enumerate(queens) if r != row)


if __name__ == "__main__":
    solve()
