"""Random puzzles with a planted solution, which nothing was tuned to. Each function takes a source of chance."""

import math
import re
import string

from measure import corpus

DIGITS = string.digits + string.ascii_lowercase


def number(dice, places, base=10):
    return dice.randrange(base ** (places - 1), base**places)


def written(value, base):
    return (written(value // base, base) if value >= base else "") + DIGITS[value % base]


def key(dice, base=10):
    return str.maketrans(DIGITS[:base], "".join(dice.sample(string.ascii_uppercase, base)))


def _in_letters(dice, formula, kind, base=10):
    """The formula's numbers are in decimal."""
    text = re.sub(r"\d+", lambda found: written(int(found[0]), base), formula).translate(key(dice, base))
    return corpus.Puzzle(f"fresh {kind}", text, kind, None, options=["--base", str(base)])


def a_sum(dice, addends=None, places=None):
    addends, places = addends or dice.randint(2, 12), places or dice.randint(5, 8)
    numbers = [number(dice, dice.randint(max(1, places - 2), places)) for _ in range(addends)]
    return _in_letters(dice, "+".join(map(str, numbers)) + f"={sum(numbers)}", "sum")


def two_factors(dice):
    a, b = number(dice, dice.randint(3, 5)), number(dice, dice.randint(2, 4))
    return _in_letters(dice, f"{a}*{b}={a * b}", "product")


def many_factors(dice):
    """The same parts, multiplied together in two ways that share no word."""
    parts = [dice.randrange(3, 60) for _ in range(6)]

    def side(words):
        dice.shuffle(parts)
        return [str(math.prod(parts[first::words])) for first in range(words)]

    left, right = side(dice.randint(2, 3)), side(dice.randint(1, 2))
    if set(left) & set(right):
        return many_factors(dice)
    return _in_letters(dice, "*".join(left) + "=" + "*".join(right), "product")


def a_mixture(dice, shape=((3, 3), (3, 3)), base=10):
    """The shape has the places of each factor of each term."""
    terms = [[number(dice, places, base) for places in term] for term in shape]
    left = "+".join("*".join(map(str, term)) for term in terms)
    return _in_letters(dice, f"{left}={sum(map(math.prod, terms))}", "mixture", base)


def long_multiplication(dice, places, rows):
    """(rows above the first rule, all the rest)"""
    factor, digits = number(dice, places), [dice.randint(1, 9) for _ in range(rows)]
    multiplier = int("".join(map(str, reversed(digits))))
    width = places + rows + 2
    top = [f"{factor:>{width}}", f"x{multiplier:>{width - 1}}"]
    parts = [f"{factor * digit:>{width - shift}}" for shift, digit in enumerate(digits)]
    return top, ["-" * width, *parts, "-" * width, f"{factor * multiplier:>{width}}"]


def long_division(dice, places, rows):
    """(rows above the bracket's, all the rest)"""
    divisor, quotient = number(dice, places), "".join(str(dice.randint(1, 9)) for _ in range(rows))
    dividend = str(divisor * int(quotient))
    width = places + 1 + len(dividend)
    lines = [f"{'-' * len(dividend):>{width}}", f"{divisor}){dividend}"]
    left = int(dividend[: len(dividend) - rows + 1])
    for to_go, digit in zip(range(rows - 1, -1, -1), quotient):
        product = divisor * int(digit)
        lines += [f"{product:>{width - to_go}}", f"{'-' * len(str(left)):>{width - to_go}}"]
        left -= product
        if to_go:
            left = 10 * left + int(dividend[-to_go])
            lines.append(f"{left:>{width - to_go + 1}}")
    return [f"{quotient:>{width}}"], lines


def a_drawing(dice, draw, places, rows, shown=0.25, letters=0.0):
    """Of the digits under the top rows, about these shares are shown and are letters. The rest are hidden."""
    top, rest = draw(dice, places, rows)
    spelling = str.maketrans(string.digits, "".join(dice.sample("ABCDEFGHJKLMNPRSTUVW", 10)))

    def disguised(found):
        chance = dice.random()
        return found[0] if chance < shown else found[0].translate(spelling) if chance < shown + letters else "*"

    text = re.sub(r"\d", "*", "\n".join(top)) + "\n" + re.sub(r"\d", disguised, "\n".join(rest)) + "\n"
    return corpus.Puzzle(f"fresh {draw.__name__.replace('_', ' ')}, {places} by {rows}", text, "drawn", None)


def word_list(dice, count):
    """Made-up words with the letter frequencies of English."""
    letters = "EEEEEEEEEEEETTTTTTTTTAAAAAAAAOOOOOOOIIIIIIINNNNNNNSSSSSSHHHHHHRRRRRRDDDDLLLLCCCUUUMMWWFFGGYYPPBVK"
    return "".join("".join(dice.choices(letters, k=dice.randint(4, 9))) + "\n" for _ in range(count))
