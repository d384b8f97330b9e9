import sys
#: anneal
from math import exp, isqrt, sqrt
#: !anneal
from math import isqrt
#:

SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
grid = [SYMBOLS.find(symbol) + 1 for symbol in sys.argv[1]]
N = isqrt(len(grid))
HEIGHT = max(h for h in range(1, isqrt(N) + 1) if N % h == 0)
WIDTH = N // HEIGHT
CELLS = range(N * N)
VALUES = range(1, N + 1)
# For each cell, the numbers of its row, column and box; for each of those, its cells.
ROW = [cell // N for cell in CELLS]
COL = [cell % N for cell in CELLS]
BOX = [ROW[cell] // HEIGHT * HEIGHT + COL[cell] // WIDTH for cell in CELLS]
ROWS, COLS, BOXES = (
    [[cell for cell in CELLS if unit[cell] == n] for n in range(N)] for unit in (ROW, COL, BOX)
)
#: sets
in_row, in_col, in_box = (
    [{grid[cell] for cell in unit} for unit in units] for units in (ROWS, COLS, BOXES)
)
#: !tests
PEERS = [set(ROWS[ROW[c]] + COLS[COL[c]] + BOXES[BOX[c]]) - {c} for c in CELLS]
#: infers|jump|anneal
EMPTY = [cell for cell in CELLS if grid[cell] == 0]
#: infers|jump
# For each empty cell, the values that the clues leave.
START = {cell: set(VALUES) - {grid[c] for c in PEERS[cell]} for cell in EMPTY}
#: !anneal
solutions = []


#: tests|chooses
def solve():
    if 0 not in grid:
#: infers
def solve(options):
    if not options:
#: jump
def solve(depth):
    if depth == len(EMPTY):
#: !anneal
        solutions.append(grid.copy())  # solution
        print("solution")
#: tests
        return
    cell = grid.index(0)
    for value in VALUES:
        if fits(cell, value):  # test
            grid[cell] = value  # place
#: sets
            toggle(cell, value)
#: tests
            print("place", ROW[cell], COL[cell], value)
            solve()  # recurse
            grid[cell] = 0  # remove
#: sets
            toggle(cell, value)
#: tests
            print("remove", ROW[cell], COL[cell])


def fits(cell, value):
    return not (
#: scan
        any(grid[c] == value for c in ROWS[ROW[cell]])  # row
        or any(grid[c] == value for c in COLS[COL[cell]])  # column
        or any(grid[c] == value for c in BOXES[BOX[cell]]))  # box
#: sets
        value in in_row[ROW[cell]]  # row
        or value in in_col[COL[cell]]  # column
        or value in in_box[BOX[cell]])  # box


def toggle(cell, value):
    in_row[ROW[cell]] ^= {value}
    in_col[COL[cell]] ^= {value}
    in_box[BOX[cell]] ^= {value}
#: jump
        return set(EMPTY)
    cell, blame = EMPTY[depth], set()
    for value in sorted(START[cell]):
        clashes = [c for c in PEERS[cell] if grid[c] == value]  # test
        if clashes:
            blame.add(min(clashes))  # clash
            continue
#: chooses|infers
        return
#: chooses
    options = {c: set(VALUES) - {grid[p] for p in PEERS[c]}
               for c in CELLS if grid[c] == 0}
#: by-reading
    cell = min(options)  # choose
#: by-fewest
    cell = min(options, key=lambda c: len(options[c]))  # choose
#: by-degree
    cell = min(options, key=lambda c: (  # choose
        len(options[c]), -len(PEERS[c] & options.keys())))
#: by-reading|by-fewest|by-degree
    for value in sorted(options[cell]):
#: by-cover
    for cell, value in min(needs(options), key=len):  # choose
#: chooses|infers|jump
        grid[cell] = value  # place
        print("place", ROW[cell], COL[cell], value)
#: chooses
        solve()  # recurse
#: jump
        below = solve(depth + 1)  # recurse
#: infers
        later = {c: options[c] for c in options if c != cell}
#: infers !arc
        if check(cell, value, later):
#: arc !singles
        if check(cell, value, later) and ac3(later):
#: singles
        if check(cell, value, later) and infer(later):
#: infers
            solve(later)  # recurse
#: chooses|infers|jump
        grid[cell] = 0  # remove
        print("remove", ROW[cell], COL[cell])
#: jump
        if cell not in below:
            return below  # jump
        blame |= below - {cell}
    return blame
#: infers


def check(cell, value, options):
    for c in options:
        if c in PEERS[cell]:
            options[c] = options[c] - {value}  # prune
        if not options[c]:
            return False  # empty
    return True
#: arc


def ac3(options):
    def arcs(y):
        return [(x, y) for x in PEERS[y] if x in options]
    queue = [arc for y in options for arc in arcs(y)]
    for x, y in queue:
        kept = {a for a in options[x] if options[y] - {a}}  # revise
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
                [(cell, value)] = places
                options[cell] = {value}  # single
        if options == before:
            return True
    return False
#: by-cover|singles


def needs(options):
    for cell in options:
        yield [(cell, v) for v in sorted(options[cell])]
    for unit in ROWS + COLS + BOXES:
        for v in sorted(set(VALUES) - {grid[c] for c in unit}):
            yield [(c, v) for c in unit if v in options.get(c, [])]
#: anneal
MATES = {cell: [c for c in BOXES[BOX[cell]] if c != cell and c in EMPTY] for cell in EMPTY}
TRIES = 10_000 * N * N
{random}

def solve():
    for cell in EMPTY:
        left = set(VALUES) - {grid[c] for c in BOXES[BOX[cell]]}
        grid[cell] = random.choice(sorted(left))  # place
        print("place", ROW[cell], COL[cell], grid[cell])
    conflicts = sum(clashes(cell) for cell in CELLS) // 2
    movable = [cell for cell in EMPTY if MATES[cell]]
    for tries in range(1, TRIES + 1):
        if conflicts == 0 or not movable:
            break
        a = random.choice(movable)
        b = random.choice(MATES[a])
        worse = swap(a, b)
        temperature = 1 / (1 + 2 * sqrt(tries / TRIES))
        if worse <= 0 or random.fraction() < exp(-worse / temperature):  # test
            conflicts += worse  # move
            print("remove", ROW[a], COL[a])
            print("remove", ROW[b], COL[b])
            print("place", ROW[b], COL[b], grid[b])
            print("place", ROW[a], COL[a], grid[a])
        else:
            swap(a, b)
    if conflicts == 0:
        print("solution")
        return grid  # solution


def swap(a, b):
    before = clashes(a) + clashes(b)
    grid[a], grid[b] = grid[b], grid[a]
    return clashes(a) + clashes(b) - before


def clashes(cell):
    lines = ROWS[ROW[cell]] + COLS[COL[cell]]
    return sum(grid[c] == grid[cell] for c in lines if c != cell)
#:


if __name__ == "__main__":
#: tests|chooses|anneal
    solve()
#: jump
    solve(0)
#: infers !arc
    solve(START)
#: arc !singles
    if ac3(START):
#: singles
    if infer(START):
#: arc
        solve(START)
