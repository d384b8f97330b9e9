import sys
#: anneal
from math import exp, sqrt
#:

N = int(sys.argv[1]) if len(sys.argv) > 1 else 8
queens = []  # the column of each row's queen
#: climb
# How many equal moves it may make in a row. That may follow the seed.
SIDEWAYS = int(sys.argv[3]) if len(sys.argv) > 3 else 0
#: anneal
TRIES = 200 * N * N
#: genetic
POPULATION, GENERATIONS = 30, 200
#:
{random}

def solve():
#: repair
    for row in range(N):
        queens.append(random.choice(best(row)))  # place
#: climb|anneal
    for row in range(N):
        queens.append(random.below(N))  # place
#: !genetic
        print("place", row, queens[row])
#: repair
    for moves in range(1, 1001):
        rows = [r for r in range(N) if attacks(r, queens[r])]
        if not rows:
            break
        row = choose(rows, moves % (6 * N) == 0)
        move(row, random.choice(best(row)))  # move
#: climb
    sideways = 0
    while conflicts(queens):
        moves = [(r, c) for r in range(N) for c in others(r)]
        least = min(change(*m) for m in moves)
        if least > 0 or least == 0 and sideways == SIDEWAYS:
            break
        sideways = sideways + 1 if least == 0 else 0
        best = [m for m in moves if change(*m) == least]
        move(*random.choice(best))  # move
#: anneal
    for tries in range(1, TRIES + 1):
        if not conflicts(queens):
            break
        row = random.below(N)
        col = random.choice(others(row))
        worse = change(row, col)
        temperature = 1 / (1 + 9 * sqrt(tries / TRIES))
        if worse <= 0 or random.fraction() < exp(-worse / temperature):  # test
            move(row, col)  # move
#: genetic
    parents, children = [], []
    for _ in range(GENERATIONS * POPULATION):
        if parents:
            child = breed(parents)
        else:
            child = [random.below(N) for _ in range(N)]  # place
        show(child)  # move
        if not conflicts(child):
            break
        children.append(child)
        if len(children) == POPULATION:
            parents, children = children, []
#:
    if not conflicts(queens):
        print("solution")
        return queens  # solution
#: repair


def choose(rows, is_forced):
    random.shuffle(rows)
    for row in rows:
        if is_forced or change(row, best(row)[0]) <= 0:
            break
    return row


def best(row):
    least = min(attacks(row, c) for c in others(row))
    return [c for c in others(row) if attacks(row, c) == least]
#: genetic


def breed(parents):
    first, second = select(parents), select(parents)
    cut = 1 + random.below(N - 1)
    child = first[:cut] + second[cut:]
    if random.fraction() < 0.8:
        row = random.below(N)
        child[row] = random.below(N)
    return child


def select(parents):
    drawn = [random.choice(parents) for _ in range(3)]
    return min(drawn, key=conflicts)


def show(child):
    for row, col in enumerate(child):
        if row == len(queens):
            queens.append(col)
            print("place", row, col)
        elif queens[row] != col:
            move(row, col)
#: !genetic


def others(row):
    return [c for c in range(N) if [c] != queens[row:row + 1]]


def change(row, col):
    return attacks(row, col) - attacks(row, queens[row])


def attacks(row, col):
    return sum(c == col or abs(r - row) == abs(c - col)
               for r, c in enumerate(queens) if r != row)
#:


def conflicts(cols):
    return sum(c == col or row - r == abs(c - col)
               for row, col in enumerate(cols)
               for r, c in enumerate(cols[:row]))


def move(row, col):
    print("remove", row, queens[row])
    queens[row] = col
    print("place", row, col)


if __name__ == "__main__":
    solve()
