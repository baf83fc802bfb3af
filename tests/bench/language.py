"""Short random puzzles from the whole language. Most have a planted solution."""

import math
import operator

import fresh
from measure import corpus

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "%": operator.mod, "//": operator.floordiv}
TESTS = ["prime", "square", "cube", "triangular", "even", "odd"]


class Setter:
    """Each method that makes an expression returns its text and its value."""

    def __init__(self, dice, base):
        self.dice, self.base, self.key = dice, base, fresh.key(dice, base)
        self.hidden = dice.choice([0, 0, 0, 0.3])

    def spelt(self, value):
        letters = fresh.written(abs(value), self.base).translate(self.key)
        return "-" * (value < 0) + "".join("?" if self.dice.random() < self.hidden else each for each in letters)

    def word(self, most_places=4):
        value = fresh.number(self.dice, self.dice.randint(1, most_places), self.base)
        return self.spelt(value), value

    def operand(self):
        (a, x), (b, y), (small, z) = self.word(), self.word(3), self.word(1)
        special = [
            (f"({a} + {b})", x + y), (f"{b}^2", y**2), (f"{b}^{small}", y**z), (f"({small})!", math.factorial(z)),
            (f"abs({a} - {b})", abs(x - y)), (f"gcd({a}, {b})", math.gcd(x, y)), (f"isqrt({a})", math.isqrt(x)),
            (f"sqrt({self.spelt(y * y)})", y), (f"({self.spelt(x * y)} / {b})", x), (str(z % 4 + 2), z % 4 + 2),
        ]
        text, value = self.dice.choice(special) if self.dice.random() < 0.35 else (a, x)
        return (text, value) if 0 < value < self.base**7 else (a, x)

    def expression(self):
        text, value = self.operand()
        for more in range(self.dice.randint(1, 2)):
            sign, (other, amount) = self.dice.choice([*OPERATORS, "+", "*"]), self.operand()
            if value < 0:
                break
            text, value = f"{f'({text})' if more else text} {sign} {other}", OPERATORS[sign](value, amount)
        return text, value

    def equation(self):
        text, value = self.expression()
        return f"{text} = {self.spelt(value)}"

    def condition(self):
        (a, x), (b, y) = self.word(), self.word()
        test = self.dice.choice(TESTS)
        order = f"{a} {'<' if x < y else '>='} {b}"
        return self.dice.choice([
            order, f"{test}({a})", f"not({test}({a}))", f"{order} or {test}({b})", f"count({order}, {test}({a})) = 1",
            f"{a} != {b}", f"distinct({a})", self.equation(),
        ])


def a_puzzle(dice, base):
    setter = Setter(dice, base)
    text = "; ".join([setter.equation(), *(setter.condition() for _ in range(dice.choice([0, 0, 1, 2])))])
    # With more unknowns than this, counting is long because the solutions are so many.
    if len(set(filter(str.isupper, text))) + text.count("?") > 10 or len(text) > 60:
        return a_puzzle(dice, base)
    text += "." * text.endswith("?")  # or the last wildcard could be a question mark
    return corpus.Puzzle("fresh formula", text, "formula", None, options=["--base", str(base)])
