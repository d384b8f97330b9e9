import sys

#: !regions
N = int(sys.argv[1]) if len(sys.argv) > 1 else 8
#: regions
REGION = sys.argv[1].split("/")
N = len(REGION)
#: tests|jump|bits
queens = []  # the column of each row's queen
#: chooses|infers
queens = {}  # from a row to the column of its queen
#: infers
START = {row: list(range(N)) for row in range(N)}
#: sets !regions
cols, sums, diffs = set(), set(), set()
#: sets regions
cols, regions = set(), set()
#: bits
ALL = (1 << N) - 1  # bit c stands for column c
#:
solutions = []


#: tests|jump
def solve(row):
#: bits
def solve(row, cols, left, right):
#: tests|jump|bits
    if row == N:
#: chooses
def solve():
    if len(queens) == N:
#: infers
def solve(options):
    if not options:
#:
        solutions.append(queens.copy())  # solution
        print("solution")
#: !jump
        return
#: tests
    for col in range(N):
        if fits(row, col):  # test
            queens.append(col)  # place
#: sets
            toggle(row, col)
#: tests
            print("place", row, col)
            solve(row + 1)  # recurse
            queens.pop()  # remove
#: sets
            toggle(row, col)
#: tests
            print("remove", row, col)


def fits(row, col):
#: sweep
    for r in range(row):
        for c in range(N):
            if queens[r] == c and attacks(r, c, row, col):  # clash
                return False
    return True
#: scan
    above = list(enumerate(queens))
    return not (
        col in queens  # column
#: scan !regions
        or any(r + c == row + col for r, c in above)  # rising
        or any(r - c == row - col for r, c in above))  # falling
#: scan regions
        or REGION[row][col] in (REGION[r][c] for r, c in above)  # region
#: sets
    return not (
        col in cols  # column
#: sets !regions
        or row + col in sums  # rising
        or row - col in diffs)  # falling
#: sets regions
        or REGION[row][col] in regions  # region
#: scan|sets regions
        or row > 0 and abs(queens[-1] - col) == 1)  # touch
#: sets


def toggle(row, col):
    cols.symmetric_difference_update({col})
#: sets !regions
    sums.symmetric_difference_update({row + col})
    diffs.symmetric_difference_update({row - col})
#: sets regions
    regions.symmetric_difference_update({REGION[row][col]})
#: bits
    free = ALL & ~(cols | left | right)  # choose
    while free:
        bit = free & -free
        free ^= bit
        col = bit.bit_length() - 1
#: jump
        return set(range(N))
    blame = set()
    for col in range(N):
        clashes = [r for r, c in enumerate(queens)
                   if attacks(r, c, row, col)]  # test
        if clashes:
            blame.add(clashes[0])  # clash
            continue
#: jump|bits
        queens.append(col)  # place
        print("place", row, col)
#: bits
        solve(row + 1, cols | bit,  # recurse
              (left | bit) >> 1, (right | bit) << 1)
#: jump
        below = solve(row + 1)  # recurse
#: jump|bits
        queens.pop()  # remove
        print("remove", row, col)
#: jump
        if row not in below:
            return below  # jump
        blame |= below - {row}
    return blame
#: chooses
    options = {r: fitting(r) for r in range(N) if r not in queens}
#: by-reading
    row = min(options)  # choose
#: by-fewest|by-degree
    row = min(options, key=lambda r: len(options[r]))  # choose
#: by-reading|by-fewest|by-degree
    for col in options[row]:
#: by-cover
    for row, col in min(needs(options), key=len):  # choose
#: chooses|infers
        queens[row] = col  # place
        print("place", row, col)
#: chooses
        solve()  # recurse
#: infers
        later = {r: options[r] for r in options if r != row}
#: infers !arc
        if check(row, col, later):
#: arc !singles
        if check(row, col, later) and ac3(later):
#: singles
        if check(row, col, later) and infer(later):
#: infers
            solve(later)  # recurse
#: chooses|infers
        del queens[row]  # remove
        print("remove", row, col)
#: chooses


def fitting(row):
    return [col for col in range(N) if not any(
        attacks(r, c, row, col) for r, c in queens.items())]
#: infers


def check(row, col, options):
    for r in options:
        options[r] = [c for c in options[r]
                      if not attacks(r, c, row, col)]  # prune
        if not options[r]:
            return False  # empty
    return True
#: arc


def ac3(options):
    def arcs(y):
        return [(x, y) for x in options if x != y]
    queue = [arc for y in options for arc in arcs(y)]
    for x, y in queue:
        kept = [a for a in options[x] if any(  # revise
            not attacks(x, a, y, b) for b in options[y])]
        if not kept:
            return False
        if kept != options[x]:
            options[x] = kept
            queue += arcs(x)
    return True
#: singles


def infer(options):
    while ac3(options):
        before = options.copy()
        for places in needs(options):
            if not places:
                return False
            if len(places) == 1:
                [(row, col)] = places
                options[row] = [col]  # single
        if options == before:
            return True
    return False
#: by-cover|singles


def needs(options):
    for row in options:
        yield [(row, c) for c in options[row]]
    for col in sorted(set(range(N)) - set(queens.values())):
        yield [(r, col) for r in options if col in options[r]]
#: by-cover|singles regions
    taken = {REGION[r][c] for r, c in queens.items()}
    for region in sorted(set("".join(REGION)) - taken):
        yield [(r, c) for r in options for c in options[r]
               if REGION[r][c] == region]
#: sweep|jump|chooses|infers


def attacks(r, c, row, col):
#: sweep|jump|chooses|infers !regions
    return c == col or abs(r - row) == abs(c - col)
#: sweep|jump|chooses|infers regions
    touch = abs(r - row) == abs(c - col) == 1
    return c == col or touch or REGION[r][c] == REGION[row][col]
#:


if __name__ == "__main__":
#: tests|jump
    solve(0)
#: bits
    solve(0, 0, 0, 0)
#: chooses
    solve()
#: infers !arc
    solve(START)
#: arc !singles
    if ac3(START):
#: singles
    if infer(START):
#: arc
        solve(START)
