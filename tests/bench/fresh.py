"""Random puzzles with a planted solution, which nothing was tuned to. Each function takes a source of chance."""

import math
import re
import string

from measure import corpus, fresh_drawings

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


def a_drawing(dice, family):
    text = fresh_drawings.draw(family, dice) + "\n"
    return corpus.Puzzle("fresh drawing", text, "drawn", None, options=["--base", str(family.base)])


def a_multiplication(dice, places, rows, shown):
    return a_drawing(dice, fresh_drawings.Family(False, places, rows, shown))


def a_division(dice, places, rows, shown):
    return a_drawing(dice, fresh_drawings.Family(True, places, rows, shown))


def word_list(dice, count):
    """Made-up words with the letter frequencies of English."""
    letters = "EEEEEEEEEEEETTTTTTTTTAAAAAAAAOOOOOOOIIIIIIINNNNNNNSSSSSSHHHHHHRRRRRRDDDDLLLLCCCUUUMMWWFFGGYYPPBVK"
    return "".join("".join(dice.choices(letters, k=dice.randint(4, 9))) + "\n" for _ in range(count))
