#!/usr/bin/env python3
"""Seeded long multiplications and divisions that no search has been tuned to. Each has at least one solution.

    fresh_drawings.py FAMILY COUNT SEED     prints them, each with a blank line after it
"""
import random
import sys
from typing import NamedTuple

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWYZΓΔΘΛΞΠΣΦΨΩЖ"  # no X, which could be a times sign


class Family(NamedTuple):
    is_division: bool
    factor: int  # places of the multiplicand or the divisor
    multiplier: int  # or of the quotient
    shown: float = 0  # the share of the working that shows its digit
    lettered: float = 0  # or a letter; if that is all of it, the operands are letters too
    base: int = 10
    has_remainder: bool = False
    is_spelled: bool = False  # the operands and the total are all letters, whatever the rest shows


FAMILIES = {
    "product-small": Family(False, 6, 4, shown=0.3),
    "product-medium": Family(False, 12, 10, shown=0.18),
    "product-large": Family(False, 24, 20, shown=0.14),
    "product-sparse": Family(False, 10, 8, shown=0.14),
    "product-dense": Family(False, 34, 30, shown=0.4),
    "product-base-16": Family(False, 10, 8, shown=0.35, base=16),
    "product-letters": Family(False, 12, 10, lettered=1),
    "product-letters-base-26": Family(False, 8, 6, lettered=1, base=26),
    "product-mixed": Family(False, 12, 10, shown=0.08, lettered=0.2),
    "product-some-letters": Family(False, 10, 8, lettered=0.35),
    "product-spelled": Family(False, 5, 3, lettered=0.1, base=14, is_spelled=True),
    "division-spelled": Family(True, 5, 4, lettered=0.1, base=12, is_spelled=True),
    "division-small": Family(True, 4, 5, shown=0.25),
    "division-medium": Family(True, 10, 10, shown=0.15),
    "division-large": Family(True, 20, 18, shown=0.12),
    "division-sparse": Family(True, 8, 8, shown=0.09),
    "division-remainder": Family(True, 10, 10, shown=0.22, has_remainder=True),
    "division-dense": Family(True, 24, 24, shown=0.4, has_remainder=True),
    "division-base-7": Family(True, 12, 12, shown=0.15, base=7),
    "division-letters": Family(True, 12, 10, lettered=1, has_remainder=True),
    "division-letters-base-16": Family(True, 6, 6, lettered=1, base=16, has_remainder=True),
    "division-mixed": Family(True, 10, 10, shown=0.06, lettered=0.2),
}


def digits_of(number, base):
    return (digits_of(number // base, base) if number >= base else []) + [number % base]


def draw(kind, dice):
    base = kind.base
    key = dice.sample(LETTERS[:base], base)

    def write(number, is_operand=False, is_total=False):
        def place(digit):
            luck = dice.random()
            if kind.is_spelled and (is_operand or is_total):
                return key[digit]
            if kind.lettered == 1 or (luck < kind.lettered and not is_operand):
                return key[digit]
            return str(digit) if luck < kind.lettered + kind.shown and digit < 10 and not is_operand else "*"
        return "".join(map(place, digits_of(number, base)))

    factor = dice.randrange(base ** (kind.factor - 1), base ** kind.factor)
    # A division may pass over a digit 0; a multiplication gets a row for each digit.
    digits = [dice.randrange(0 if kind.is_division and shift + 1 < kind.multiplier else 1, base)
              for shift in range(kind.multiplier)]
    multiplier = sum(digit * base ** shift for shift, digit in enumerate(digits))
    total = factor * multiplier + (dice.randrange(factor) if kind.has_remainder else 0)
    width = 2 * kind.factor + kind.multiplier + 2
    rule = "-" * width
    if not kind.is_division:
        rows = [write(factor * digit).rjust(width - shift) for shift, digit in enumerate(digits)]
        return "\n".join([write(factor, True).rjust(width), "x" + write(multiplier, True).rjust(width - 1), rule,
                          *rows, rule, write(total, is_total=True).rjust(width)])
    lines = [write(multiplier, True).rjust(width), rule,
             (write(factor, True) + ")" + write(total, is_total=True)).rjust(width)]
    shifts = [shift for shift in reversed(range(kind.multiplier)) if digits[shift]]
    for shift, below in zip(shifts, shifts[1:] + [0]):
        total -= factor * digits[shift] * base ** shift
        left = write(total // base ** below) if total else "0"
        lines += [write(factor * digits[shift]).rjust(width - shift), rule, left.rjust(width - below)]
    return "\n".join(lines)


def family(name, count, seed):
    """A list of (text, base, options of the command)."""
    kind = FAMILIES[name]
    dice = random.Random(f"{name} {seed}")
    return [(draw(kind, dice), kind.base, ["--base", str(kind.base)]) for _ in range(count)]


if __name__ == "__main__":
    if len(sys.argv) != 4 or sys.argv[1] not in FAMILIES:
        sys.exit(f"{__doc__}\nfamilies: {' '.join(FAMILIES)}")
    for text, _, _ in family(sys.argv[1], int(sys.argv[2]), int(sys.argv[3])):
        print(text, end="\n\n")
