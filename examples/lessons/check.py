#!/usr/bin/env python3
"""Checks what a student sees: each lesson's output, its unsolved exercise failing, and its deliberate mistake.

usage: check.py SOLVED_PROGRAM... -- COMPILER...
"""

import pathlib
import re
import subprocess
import sys

LESSONS = pathlib.Path(__file__).resolve().parent
MONEY = "9567 + 1085 = 10652\n"
OUTPUT = {
    1: "1 + 99 = 100 after 720 guesses, with 0 false hits\n7483 + 7455 = 14938 after 604800 guesses, with 2 false hits\n",
    2: "1 + 99 = 100\n",
    3: "I = 1, B = 9, L = 0 after 657 nodes\n",
    4: "I = 1, B = 9, L = 0\n",
    5: MONEY + "7956 nodes by columns, 154 by weights and bounds\n",
    6: MONEY,
    7: "2184 solutions after 111773 nodes. The last is\n840 + 51 + 72 = 963\n",
    8: "M = 1\nS = 9\nO = 0\nE = 5\nN = 6\nR = 8\nY = 2\nD = 7\n",
    9: "".join(f"{two} + {two} = {2 * two}\n" for two in [734, 765, 836, 846, 867, 928, 938]),
    10: "plain: 1, const: -1, safe: 1\n1 + 99 = 100\n" + MONEY,
    11: "938 + 938 = 1876\n",
    12: "96233 + 62513 = 158746\n",
    13: MONEY,
    14: MONEY + "MERMAN = 987964\n",
}
LIMIT = "exceeds limit|maximum step limit"
MISTAKE = {
    3: LIMIT,
    4: "is not a constant expression|must be initialized by a constant expression",
    6: "a puzzle holds only words of capitals",
    7: LIMIT,
    9: "heap-allocated object|is not usable in a constant|note: allocated here",
    10: "this_puzzle_is_too_long_to_compile",
    11: "constraints not satisfied",
    14: "the puzzle has several solutions",
}
# These exercises are no constant expression until they are solved. The others are a false one.
NOT_CONSTANT = {1: "non-.?constexpr.? function", 3: "depth", 9: "not deallocated|has not been deallocated"}


def faults_in(program, compiler):
    name = program.stem
    number = int(name.partition("_")[0])
    printed = subprocess.run([program], capture_output=True, text=True, check=True).stdout
    if printed != OUTPUT[number]:
        yield f"{name} prints {printed!r}"
    command = [*compiler, "-std=c++20", "-fsyntax-only", "-DEXERCISE", "-DMISTAKE", LESSONS / f"{name}.cpp"]
    errors = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    for expected in filter(None, [NOT_CONSTANT.get(number, f"error: static.assert.*exercise {number}"), MISTAKE.get(number)]):
        if not re.search(expected, errors):
            yield f"{name} does not fail with /{expected}/:\n{errors}"


def faults_in_newer_standards(compiler):
    """Lesson 13 in each later standard that the compiler knows. In C++26 its mistake holds the answer."""
    def errors(*flags):
        command = [*compiler, "-fsyntax-only", *flags, LESSONS / "13_newer_standards.cpp"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stderr

    if "error" in (found := errors("-std=c++2b")):
        yield f"lesson 13 fails in C++23:\n{found}"
    found = errors("-std=c++26", "-DMISTAKE")
    if "c++26" not in found and MONEY.strip() not in found:
        yield f"lesson 13 does not show the answer in C++26:\n{found}"


def main():
    divide = sys.argv.index("--")
    programs = [pathlib.Path(name).resolve() for name in sys.argv[1:divide]]
    faults = [fault for program in programs for fault in faults_in(program, sys.argv[divide + 1 :])]
    faults += faults_in_newer_standards(sys.argv[divide + 1 :])
    if faults or len(programs) != len(OUTPUT):
        sys.exit("\n".join(faults) or "a lesson is missing")


if __name__ == "__main__":
    main()
