#!/usr/bin/env python3
"""Runs the alphametic command as a user would.

usage: command_test.py COMMAND
"""

import itertools
import json
import os
import pty
import subprocess
import sys
import tempfile
import unittest

COMMAND = os.path.abspath(sys.argv.pop(1))
SEND = "SEND + MORE = MONEY"
ENDLESS = ["--base", "36", "ABCDEFG * HIJKLMN % OPQRSTU > VWXYZ"]
PIPE = subprocess.PIPE


def run(*arguments, given=b""):
    """Returns the exit status, standard output and standard error."""
    data = given.encode() if isinstance(given, str) else given
    done = subprocess.run([COMMAND, *arguments], input=data, capture_output=True, check=False)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def report(*arguments, given=b""):
    return json.loads(run("--json", *arguments, given=given)[1])


def texts(*arguments):
    return [solution["text"] for solution in report(*arguments)["solutions"]]


class Answers(unittest.TestCase):
    def test_arguments_are_joined(self):
        page = "   usa       932\n+ ussr    + 9338\n------    ------\n peace     10270\n\na c e p r s u\n2 7 0 1 8 3 9\n"
        self.assertEqual(run("usa", "ussr", "peace"), (0, page + "\n1 solution\n", ""))
        self.assertEqual(texts("MONEY", "-", "MORE", "=", "SEND"), ["10652 - 1085 = 9567"])
        self.assertEqual(texts("-A + 9 = 5"), ["-4 + 9 = 5"])

    def test_no_solution(self):
        self.assertEqual(run("ABC + DEF = GH"), (1, "No solution\n", ""))
        self.assertEqual(run("--count", "ABC + DEF = GH"), (1, "0\n", ""))
        self.assertEqual(report("--any", "A < 0"), {"puzzle": "A < 0", "count": 0, "complete": True, "solutions": []})

    def test_solutions_are_listed_in_order(self):
        every = [f"{c} + {b} > {a}" for a, b, c in itertools.permutations(range(10), 3) if c + b > a]
        self.assertEqual(texts("--all", "C + B > A"), every)
        self.assertEqual(texts("C + B > A"), every[:10])
        self.assertIn(texts("--any", "C + B > A")[0], every)
        self.assertFalse(report("--any", "C + B > A")["complete"])
        self.assertTrue(run("C + B > A")[1].endswith(f"\n{len(every)} solutions, of which these are the first 10\n"))

    def test_json(self):
        line = '{"puzzle": "Ж = 9 + 6", "count": 1, "complete": true, '
        line += '"solutions": [{"letters": {"Ж": 15}, "text": "f = 9 + 6"}]}\n'
        self.assertEqual(run("--json", "--base", "16", "Ж = 9 + 6"), (0, line, ""))
        self.assertEqual(texts("1 + 1 = 2"), ["1 + 1 = 2"])

    def test_json_keeps_any_text_as_text(self):
        failed = report("--file", "-", given=b'A = "\\\xff')
        self.assertEqual(failed["puzzle"], 'A = "\\\ufffd')
        self.assertEqual((failed["error"]["kind"], failed["error"]["column"]), ("not_utf8", 7))

    def test_rules(self):
        for count, *arguments in [
            (28, "--base", "16", SEND),
            (1, "--base", "010", SEND),
            (3, "--leading-zero", "allowed", "BASE + BALL = GAMES"),
            (0, "--leading-zero", "never", "A + B = A"),
            (6, "--digits", "2357", "A < B"),
            (7, "--exclusive", "A != 3 + 1"),
            (10, "--wildcard", "ж", "Ж = A"),
        ]:
            self.assertEqual(run("--count", *arguments)[1], f"{count}\n", arguments)

    def test_where_adds_relations(self):
        self.assertEqual(run("--count", "--where", "O > 5", "--where", "-W < -3", "two", "two", "four")[1], "2\n")
        self.assertEqual(run("--count", "--file", "-", "--where", "T=7", given='"TWO\n+TWO\n---\nFOUR."')[1], "2\n")

    def test_where_never_changes_how_the_puzzle_is_read(self):
        self.assertIn("= is missing", run("A + B", "--where", "-C = D")[2])
        self.assertIn("question mark", run("TO + GO = OUT?", "--where", "? = 1")[2])
        for relation in ["", "# none", "a b c", "= C", "M"]:
            status, output, errors = run(SEND, "--where", relation)
            self.assertEqual((status, output, "--where" in errors), (2, "", True), relation)

    def test_stats(self):
        _, output, errors = run("--count", "--stats", "base ball games")
        self.assertEqual(output, "1\n")
        self.assertRegex(errors, r"^assignments possible: 604800, assignments tried: \d+, time: [\d.]+ s\n$")

    def test_reasoning(self):
        self.assertIn("9567 + 1085 = 10652", run("--explain", SEND)[1])
        self.assertIn("O = 0", run("--hint", SEND, "--where", "M = 1")[1])
        self.assertEqual(run("--explain", "ABC + DEF = GH")[0], 1)

    def test_tree(self):
        status, graph, _ = run("--tree", SEND)
        self.assertEqual((status, graph.split()[0], graph.count("solution")), (0, "digraph", 1))
        self.assertEqual(run("--tree", "ABC + DEF = GH")[0], 1)
        self.assertEqual(run("--tree", "A + = B")[:2], (2, ""))

    def test_reasoning_as_json(self):
        proof = report("--explain", SEND)
        self.assertEqual((proof["outcome"], proof["difficulty"]), ("solved", "easy"))
        self.assertEqual(proof["solutions"], report(SEND)["solutions"])
        carry = next(step for step in proof["steps"] if step["columns"] == [5])
        self.assertEqual((carry["values"], carry["depth"]), ({"M": [1], "c4": [1]}, 0))
        self.assertIn(carry["text"], run("--explain", SEND)[1])
        hint = report("--hint", SEND, "--where", "M = 1")
        self.assertEqual((hint["puzzle"], hint["digits"], hint["solutions"]), (SEND, {"O": 0}, []))
        self.assertTrue(report("--explain", "ABC + DEF = GH")["steps"][-1]["contradiction"])
        self.assertEqual(report("--explain", "A * B = C")["outcome"], "not_a_sum")
        self.assertEqual(report("--hint", "A +")["error"]["cause"], "missing_word")

    def test_help_has_examples(self):
        self.assertIn("alphametic usa ussr peace", run("--help")[1])


class Failures(unittest.TestCase):
    def assert_refused(self, reason, *arguments, given=b""):
        status, output, errors = run(*arguments, given=given)
        self.assertEqual((status, output, errors.count("\n")), (2, "", 1), errors)
        self.assertIn(reason, errors)

    def test_caret(self):
        self.assertEqual(run("A + + B = C")[2].splitlines()[1:3], ["  A + + B = C", "      ^"])

    def test_unusable_files(self):
        with tempfile.TemporaryDirectory() as folder:
            for option in ["--file", "--batch"]:
                self.assert_refused("No such file", option, folder + "/absent")
                self.assert_refused("directory", option, folder)
                self.assert_refused("binary", option, COMMAND)
                self.assert_refused("empty", option, "-")
                for encoding in ["utf-16", "utf-16-le", "utf-16-be"]:
                    self.assert_refused("UTF-16", option, "-", given=(SEND + "\r\n").encode(encoding))
        self.assert_refused("not UTF-8", "--file", "-", given="CAFÉ = A".encode("latin-1"))

    def test_limits(self):
        self.assert_refused("64 KiB", "--file", "-", given="A + " * 20000)
        self.assert_refused("256 places", "A" * 257 + " = B")
        self.assert_refused("1,024 wildcards", "? + " * 1024 + "? = A")
        self.assert_refused("64 levels", "(" * 65 + "A" + ")" * 65 + " = 1")

    def test_bad_arguments(self):
        self.assert_refused("no puzzle")
        self.assert_refused("--cuont", "--cuont", SEND)
        self.assert_refused("together", "--all", "--count", SEND)
        self.assert_refused("together", "--file", "-", SEND)
        self.assert_refused("2 to 36", "--base", "37", SEND)
        self.assert_refused("digits of the base", "--digits", "2,3", "--batch", "-", given=SEND)
        self.assert_refused("one letter", "--wildcard", "xy", SEND)
        self.assert_refused("above 0", "--timeout", "0", SEND)

    def test_giving_up_is_no_count(self):
        status, output, errors = run("--count", "--timeout", "0.05", *ENDLESS)
        self.assertEqual((status, output, "gave up" in errors), (3, "", True))
        failed = report("--timeout", "0.05", *ENDLESS)
        self.assertEqual((failed["error"]["kind"], "count" in failed), ("gave_up", False))

    def test_closed_pipe(self):
        for arguments in [["--all", "A + B > C"], ENDLESS]:
            reader, writer = os.pipe()
            os.close(reader)
            done = subprocess.run([COMMAND, *arguments], stdout=writer, stderr=PIPE, check=False, text=True)
            os.close(writer)
            self.assertEqual((done.returncode, done.stderr), (2, "alphametic: cannot write the output: Broken pipe\n"))

    def test_progress_is_only_for_a_terminal(self):
        screen, terminal = pty.openpty()
        piped = subprocess.Popen([COMMAND, "--timeout", "1.3", *ENDLESS], stderr=PIPE)
        with subprocess.Popen([COMMAND, *ENDLESS], stderr=terminal) as watched:
            shown = os.read(screen, 200)
            watched.terminate()
        self.assertIn(b"assignments tried", shown)
        self.assertNotIn(b"assignments tried", piped.communicate()[1])


class Batches(unittest.TestCase):
    LINES = [SEND, "A + + B", "ABC + DEF = GH", "A < 2"]

    def test_one_line_a_puzzle_and_the_highest_status(self):
        status, output, _ = run("--batch", "-", given="\n".join(self.LINES))
        error = "error: line 2, column 5: a word is missing (put a word on each side of every operator)"
        self.assertEqual(output.splitlines(), ["9567 + 1085 = 10652", error, "No solution", "0 < 2 (2 solutions)"])
        self.assertEqual(status, 2)
        self.assertEqual(run("--all", "--batch", "-", given="A < 2\nA < 0"), (1, "0 < 2 | 1 < 2 (2 solutions)\nNo solution\n", ""))
        reports = map(json.loads, run("--json", "--batch", "-", given="\n".join(self.LINES))[1].splitlines())
        self.assertEqual([(each["puzzle"], each.get("count")) for each in reports], list(zip(self.LINES, [1, None, 0, 2])))

    def test_saved_another_way(self):
        for end in ["\n", "\r\n", "\r", " \n\n# note\n"]:
            given = "\ufeffPuzzles:" + end + end.join([SEND.lower(), "2. A < 2", ""])
            self.assertEqual(run("--count", "--batch", "-", given=given), (0, "1\n2\n", ""))

    def test_a_formula_is_not_dropped_as_a_title(self):
        status, output, _ = run("--count", "--batch", "-", given="Easy ones:\nA < 2:\nA < 3")
        self.assertRegex(output, r"^error: line 2, column 1: .*a title or the puzzle.*\n3\n$")
        self.assertEqual(status, 2)

    def test_a_bad_line_loses_no_other(self):
        for bad in [b"\xff\xc9", b"A\0B", b"A+" * 100000]:
            output = run("--count", "--batch", "-", given=b"\n".join([bad, b"A < 2", bad, b"A < 3"]))[1]
            self.assertEqual([line[:5] for line in output.splitlines()], ["error", "2", "error", "3"])

    def test_a_puzzle_that_takes_too_long_loses_no_other(self):
        status, output, _ = run("--count", "--timeout", "0.05", *ENDLESS[:2], "--batch", "-", given=ENDLESS[2] + "\nA < 2")
        self.assertRegex(output, r"^error: line 1: gave up.*\n2\n$")
        self.assertEqual(status, 3)

    def test_threads_keep_the_order(self):
        given = "".join(f"AB < {number % 100}\n" for number in range(3000))
        counts = [sum(value % 11 != 0 for value in range(10, number % 100)) for number in range(3000)]
        self.assertEqual(run("--count", "--jobs", "3", "--batch", "-", given=given)[1].split(), list(map(str, counts)))

    def test_each_answer_comes_before_the_next_line_is_given(self):
        for jobs in ["1", "2"]:
            with subprocess.Popen([COMMAND, "--count", "--jobs", jobs, "--batch", "-"], stdin=PIPE, stdout=PIPE, bufsize=0) as batch:
                for bound in [b"3", b"4"]:
                    batch.stdin.write(b"A < " + bound + b"\n")
                    self.assertEqual(batch.stdout.readline(), bound + b"\n")


if __name__ == "__main__":
    unittest.main()
