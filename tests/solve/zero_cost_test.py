"""A program that only uses answers holds no solver. usage: zero_cost_test.py PROGRAM PROGRAM_THAT_SOLVES"""

import re
import subprocess
import sys

PARTS = r"engine|\w+_search|exact::|verdict_on|search_state|state_after|glyph_at|character_at|shared<"
SOLVER = re.compile(rf"alphametic::(solver|detail::({PARTS}))")


def solver_symbols(program):
    symbols = subprocess.run(["nm", "--demangle", program], capture_output=True, text=True, check=True).stdout
    return [line for line in symbols.splitlines() if SOLVER.search(line)]


subprocess.run([sys.argv[1]], check=True)
assert solver_symbols(sys.argv[2]), "the pattern does not recognise a solver"
assert not solver_symbols(sys.argv[1]), "\n".join(solver_symbols(sys.argv[1]))
