#!/usr/bin/env python3
"""Checks what a student sees: each lesson's output, its unsolved exercise failing, and its deliberate mistake.

usage: check.py SOLVED_PROGRAM... -- COMPILER...
"""

import pathlib
import re
import subprocess
import sys

LESSONS = pathlib.Path(__file__).resolve().parent
OUTPUT = {
    1: "1 + 99 = 100 after 720 guesses, with 0 false hits\n7483 + 7455 = 14938 after 604800 guesses, with 2 false hits\n",
    2: "ILL = 100\n",
    3: "657 nodes\n",
    4: "A + B = A has 9 solutions\n",
    5: "7956 nodes by columns, 154 by weights and bounds\n",
    6: "154 nodes\n",
    7: "2184 solutions, 111773 nodes\n",
    8: "M = 1\nS = 9\nO = 0\nE = 5\nN = 6\nR = 8\nY = 2\nD = 7\n",
}
LIMIT = "exceeds limit|maximum step limit"
MISTAKE = {3: LIMIT, 6: "a puzzle holds only capital letters", 7: LIMIT}


def faults_in(program, compiler):
    name = program.stem
    number = int(name[0])
    printed = subprocess.run([program], capture_output=True, text=True, check=True).stdout
    if printed != OUTPUT[number]:
        yield f"{name} prints {printed!r}"
    command = [*compiler, "-std=c++20", "-fsyntax-only", "-DEXERCISE", "-DMISTAKE", LESSONS / f"{name}.cpp"]
    errors = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    for expected in filter(None, [f"error: static.assert.*exercise {number}", MISTAKE.get(number)]):
        if not re.search(expected, errors):
            yield f"{name} does not fail with /{expected}/:\n{errors}"


def main():
    divide = sys.argv.index("--")
    programs = [pathlib.Path(name).resolve() for name in sys.argv[1:divide]]
    faults = [fault for program in programs for fault in faults_in(program, sys.argv[divide + 1 :])]
    if faults or len(programs) != len(OUTPUT):
        sys.exit("\n".join(faults) or "a lesson is missing")


if __name__ == "__main__":
    main()
