"""Random puzzles with a planted solution, which nothing was tuned to."""

import math
import random

from measure import corpus


def _number(dice, places):
    return dice.randrange(10 ** (places - 1), 10**places)


def _in_letters(dice, formula, kind):
    letters = str.maketrans("0123456789", "".join(dice.sample("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 10)))
    return corpus.Puzzle(f"fresh {kind}", formula.translate(letters), kind, None)


def a_sum(dice, addends, places):
    numbers = [_number(dice, dice.randint(max(1, places - 2), places)) for _ in range(addends)]
    return _in_letters(dice, "+".join(map(str, numbers)) + f"={sum(numbers)}", "sum")


def a_product(dice):
    """The same parts, multiplied together in two ways that share no word."""
    parts = [dice.randrange(3, 60) for _ in range(6)]

    def side(words):
        dice.shuffle(parts)
        return [str(math.prod(parts[first::words])) for first in range(words)]

    left, right = side(dice.randint(2, 3)), side(dice.randint(1, 2))
    if set(left) & set(right):
        return a_product(dice)
    return _in_letters(dice, "*".join(left) + "=" + "*".join(right), "product")


def a_mixture(dice):
    a, b, c, d = (_number(dice, dice.randint(2, 3)) for _ in range(4))
    forms = [f"{a}*{b}+{c}*{d}={a * b + c * d}", f"({a}+{b})*{c}={(a + b) * c}", f"{a * b + c % b}%{b}={c % b};{a}*{b}={a * b}"]
    return _in_letters(dice, dice.choice(forms), "mixture")


def sums(seed, count=5000):
    dice = random.Random(seed)
    return [a_sum(dice, dice.randint(2, 12), dice.randint(5, 8)) for _ in range(count)]


def products(seed, count=480):
    dice = random.Random(seed)
    return [a_product(dice) for _ in range(count)]


def mixtures(seed, count=40):
    dice = random.Random(seed)
    return [a_mixture(dice) for _ in range(count)]
