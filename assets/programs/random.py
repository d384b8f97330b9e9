

class Random:
    """SplitMix64, so that a seed takes the same steps here as in backtrail."""

    def __init__(self, seed):
        self.state = seed

    def below(self, bound):
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) % 2**64
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
        return (bits ^ bits >> 31) * bound >> 64

    def fraction(self):
        return self.below(2**53) / 2**53

    def choice(self, items):
        return items[self.below(len(items))]

    def shuffle(self, items):
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


# A seed may follow the puzzle.
random = Random(int(sys.argv[2]) if len(sys.argv) > 2 else 0)
