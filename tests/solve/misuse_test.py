"""A misused answer ends the program, and says why. usage: misuse_test.py MISUSE_PROGRAM"""

import signal
import subprocess
import sys

MESSAGES = {
    "letter": '"X" is not made of letters of the puzzle',
    "escape": '"?[2J" is not made of letters of the puzzle',
    "digits": '"SENT" is not made of letters of the puzzle',
    "value": '"MONEYMONEYMONEYMONEYMONEY" has a value past 64 bits; use digits_of',
    "index": "the index is past the end of the list",
    "result": "the puzzle has several solutions",
}

for mistake, message in MESSAGES.items():
    ended = subprocess.run([sys.argv[1], mistake], capture_output=True, text=True)
    assert ended.returncode == -signal.SIGABRT and f"alphametic: {message}\n" in ended.stderr, ended
