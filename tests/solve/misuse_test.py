"""A misused answer ends the program, and says why. usage: misuse_test.py MISUSE_PROGRAM"""

import signal
import subprocess
import sys

MESSAGES = {
    "letter": "the word is not made of letters of the puzzle",
    "digits": "the word is not made of letters of the puzzle",
    "value": "the value of the word is past 64 bits",
    "index": "the index is past the last solution",
    "result": "the puzzle has several solutions",
}

for mistake, message in MESSAGES.items():
    ended = subprocess.run([sys.argv[1], mistake], capture_output=True, text=True)
    assert ended.returncode == -signal.SIGABRT and f"alphametic: {message}\n" in ended.stderr, ended
