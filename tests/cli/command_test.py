#!/usr/bin/env python3
"""Runs the alphametic command as a user would.

usage: command_test.py COMMAND
"""

import itertools
import json
import os
import pty
import select
import subprocess
import sys
import tempfile
import unittest

COMMAND = os.path.abspath(sys.argv.pop(1))
SEND = "SEND + MORE = MONEY"
ENDLESS = ["--base", "36", "ABCDEFG * HIJKLMN % OPQRSTU > VWXYZ"]
PIPE = subprocess.PIPE
# 12 * 34 and 672 / 21, each with one solution.
MULTIPLICATION = "   1*\nx  3*\n-----\n   48\n  *6\n-----\n  ***\n"
DIVISION = "    **\n   ---\n21)67*\n   **\n   --\n    **\n    **\n    --\n     0\n"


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
        page = "   usa       932\n+ ussr    + 9338\n------    ------\n peace     10270\n\na c e p r s u\n"
        page += "2 7 0 1 8 3 9\n"
        self.assertEqual(run("usa", "ussr", "peace"), (0, page + "\n1 solution\n", ""))
        self.assertEqual(texts("MONEY", "-", "MORE", "=", "SEND"), ["10652 - 1085 = 9567"])
        self.assertEqual(texts("-A + 9 = 5"), ["-4 + 9 = 5"])

    def test_an_argument_is_the_same_text_as_in_a_file(self):
        for words in ["C = -hat + BDEF".split(), "C = -h + B".split(), ["-A = $"], ["[a,b,c]"], ["--", "--A=5"]]:
            text = " ".join(word for word in words if word != "--")
            self.assertEqual(run("--json", *words), run("--json", "--file", "-", given=text), words)
        self.assertEqual(run("--count", "C", "=", "-h", "+", "B")[:2], (0, "32\n"))
        self.assertIn("cannot read -a=b:", run("--file", "-a=b")[2])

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
        line = '{"puzzle":"Ж = 9 + 6","solutions":[{"letters":{"Ж":15},"text":"f = 9 + 6"}],'
        line += '"count":1,"complete":true}\n'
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
            (3, "--wildcard", "O=13579", "--wildcard", "E=024", "O < E"),
            (10, "--repeats", "A = B"),
        ]:
            self.assertEqual(run("--count", *arguments)[1], f"{count}\n", arguments)

    def test_where_adds_relations(self):
        self.assertEqual(run("--count", "--where", "O > 5", "--where", "-W < -3", "two", "two", "four")[1], "2\n")
        self.assertEqual(run("--count", "--file", "-", "--where", "T=7", given='"TWO\n+TWO\n---\nFOUR."')[1], "2\n")

    def test_where_never_changes_how_the_puzzle_is_read(self):
        self.assertIn("= is missing", run("A + B", "--where", "-C = D")[2])
        self.assertEqual(run("--count", "TO + GO = OUT?", "--where", "? = 1")[1], "1\n")
        for relation in ["", "# none", "a b c", "= C", "M"]:
            status, output, errors = run(SEND, "--where", relation)
            self.assertEqual((status, output, "--where" in errors), (2, "", True), relation)

    def test_a_lone_letter_in_a_where_is_a_digit(self):
        for relation in ["O = 0", "O < M"]:
            self.assertEqual(run("--count", "--leading-zero", "never", SEND, "--where", relation)[1], "1\n")

    def test_more_solutions_than_are_sorted_at_once(self):
        listed = run("--all", "--batch", "-", given="1?????? < 1250000")[1]
        expected = " | ".join(f"{number} < 1250000" for number in range(1000000, 1250000)) + " (250000 solutions)\n"
        self.assertTrue(listed == expected, listed[:200])
        first = report("1?????? < 1250000")
        self.assertEqual([each["text"][:7] for each in first["solutions"]], [str(1000000 + i) for i in range(10)])
        self.assertEqual(first["count"], 250000)

    def test_threads_share_one_search(self):
        puzzle = "ABC * D % 7 = EF % 9"
        single = run("--ask", "A + F", "--json", puzzle)
        self.assertEqual(run("--ask", "A + F", "--json", "--jobs", "3", puzzle), single)
        count = sum(a * e != 0 and (100 * a + 10 * b + c) * d % 7 == (10 * e + f) % 9
                    for a, b, c, d, e, f in itertools.permutations(range(10), 6))
        self.assertEqual(json.loads(single[1])["count"], count)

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
        self.assertEqual(report("--explain", "A + B < C")["outcome"], "not_a_sum")
        self.assertEqual(report("--hint", "A +")["error"]["cause"], "missing_word")

    def test_help_has_examples(self):
        for flag in ["--help", "-h"]:
            self.assertIn("alphametic usa ussr peace", run(flag)[1])


class Questions(unittest.TestCase):
    def test_each_value_with_its_solutions(self):
        self.assertEqual(run("--ask", "A + B", "ABA * CD = CDCD"), (0, "1 (56 solutions)\n", ""))
        self.assertEqual(run("A < 3; find A % 2"), (0, "0 (2 solutions)\n1 (1 solution)\n", ""))
        self.assertEqual(run("--ask", "A % 2", "--batch", "-", given="A < 3")[1], "0 (2 solutions) | 1 (1 solution)\n")
        self.assertEqual(report("--ask", "1 / A", "A < 3")["values"], ["undefined", "1/2", "1"])
        self.assertEqual(report("--ask", "A", "A < 0")["values"], [])
        self.assertEqual(run("--base", "16", "--ask", "A * A", "A = 5")[1], "19 = 25 in decimal (1 solution)\n")

    def test_only_the_best_solutions_are_listed_and_counted(self):
        best = report("--max", "MONEY", "SEND + MOST = MONEY")
        self.assertEqual((best["values"], best["count"]), (["10876"], 2))
        self.assertEqual([each["text"] for each in best["solutions"]], ["9782 + 1094 = 10876", "9784 + 1092 = 10876"])
        self.assertTrue(run("--min", "A - B", "A < B")[1].endswith("\nMinimum: -9\n1 solution\n"))
        self.assertEqual(run("--count", "--max", "A", "A > B")[1], "9\n")
        self.assertEqual(report("--min", "1 / A", "A < 3")["values"], ["1/2"])

    def test_giving_up_is_no_optimum(self):
        question = ["--max", "ABCDEFG * HIJKLMN % VWXYZ", "--timeout", "0.05", *ENDLESS]
        self.assertEqual(run(*question)[:2], (3, ""))
        self.assertEqual(sorted(report(*question)), ["complete", "error", "puzzle"])

    def test_a_fault_in_the_question_is_shown_there(self):
        status, _, errors = run("--ask", "M + Q", SEND)
        self.assertEqual((status, errors.splitlines()[1:3]), (2, ["  M + Q", "      ^"]))
        self.assertTrue(errors.startswith("alphametic: --ask: "))
        self.assertEqual(run("--max", "", SEND)[0], 2)

    def test_decode(self):
        self.assertEqual(run("--decode", "1086, 7065!", SEND), (0, "MORN, DONE!\n", ""))
        self.assertEqual(report("--decode", "1065", SEND)["solutions"][0]["decoded"], "MONE")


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
        self.assert_refused("single letters", "--wildcard", "xy", SEND)
        self.assert_refused("above 0", "--timeout", "0", SEND)

    def test_what_was_given_cannot_steer_a_terminal(self):
        escape = "\x1b[J\x9b"
        for arguments in [["--file", escape], ["--a" + escape], ["--timeout", escape], ["--decode", escape, SEND]]:
            printed = "".join(run(*arguments)[1:])
            self.assertTrue("[J" in printed and "\x1b" not in printed and "\x9b" not in printed, repr(printed))

    def test_pipes_that_do_not_block(self):
        (source, feed), (drain, sink) = os.pipe(), os.pipe()
        for end in [source, sink]:
            os.set_blocking(end, False)
        with subprocess.Popen([COMMAND, "--all", "--batch", "-"], stdin=source, stdout=sink) as batch:
            os.close(source)
            os.write(feed, b"A < 1\n")
            self.assertEqual(os.read(drain, 99), b"0 < 1\n")
            # It now finds its input empty, and will then find its output full.
            os.write(feed, b"????? > 0\n")
            os.close(feed)
            while batch.poll() is None and select.select([], [sink], [], 0)[1]:
                select.select([], [], [], 0.01)
            os.close(sink)
            with open(drain, "rb") as output:
                self.assertTrue(output.read().endswith(b"99999 > 0 (90000 solutions)\n"))
        self.assertEqual(batch.returncode, 0)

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
        listed = run("--all", "--batch", "-", given="A < 2\nA < 0")
        self.assertEqual(listed, (1, "0 < 2 | 1 < 2 (2 solutions)\nNo solution\n", ""))
        reports = map(json.loads, run("--json", "--batch", "-", given="\n".join(self.LINES))[1].splitlines())
        counts = [(each["puzzle"], each.get("count")) for each in reports]
        self.assertEqual(counts, list(zip(self.LINES, [1, None, 0, 2])))

    def test_a_drawing_runs_to_a_blank_line(self):
        given = f"Drawn:\n{MULTIPLICATION}\n{SEND}\n# and\n{DIVISION.replace('*', '#')}\n"
        given += "  A B\n+   B\n-----\n  B A\n\nto go out"
        answers = ["12 * 34 = 408", "9567 + 1085 = 10652", "672 / 21 = 32", "89 + 9 = 98", "21 + 81 = 102"]
        for end, jobs in [("\n", "1"), ("\r\n", "2")]:
            status, output, _ = run("--batch", "-", "--jobs", jobs, given=given.replace("\n", end))
            self.assertEqual((status, output.replace(" rem 0", "").splitlines()), (0, answers))

    def test_a_faulty_drawing_gets_one_error_at_its_line(self):
        output = run("--count", "--batch", "-", given=f"A < 2\n{MULTIPLICATION.replace('48', '4$')}\nA < 3")[1]
        self.assertRegex(output, r"^2\nerror: line 5, column 5: .*\n3\n$")

    def test_lines_that_are_no_drawing_keep_their_meaning(self):
        for given in ["Easy\n----\nA < 2\nto go out", "Easy\nA < 2\n----\nto go out", "Easy\nA < 2\n  to go out\n"]:
            output = run("--count", "--batch", "-", given=given)[1]
            self.assertRegex(output, r"^error: line 1.*\n2\n1\n$")
        self.assertEqual(run("--count", "--batch", "-", given=" # easy\n----\nA < 2\nA < 3")[1], "2\n3\n")

    def test_a_worksheet_and_its_key(self):
        given = f"{SEND}\n{MULTIPLICATION}\nTO + GO = OUT\n"
        status, sheet, _ = run("--blank", "--batch", "-", given=given)
        self.assertEqual((status, "Puzzle 3:\n" in sheet, "9567" in sheet), (0, True, False))
        self.assertEqual(run("--batch", "-", given=sheet), run("--batch", "-", given=given))
        for option in ["--explain", "--hint"]:
            pages = run(option, "--batch", "-", "--jobs", "2", given=given)[1].split("Puzzle ")
            self.assertTrue(pages[1].startswith("1:\n" + run("--blank", SEND)[1]), pages[1])
            self.assertTrue(pages[3].endswith(run(option, "TO + GO = OUT")[1]), pages[3])

    def test_grades(self):
        status, output, _ = run("--grade", "--batch", "-", given=f"{SEND}\nA + B < C\nURANUS + EARTH = SATURN")
        self.assertRegex(output, r"^easy\nungraded: .*\nhard\n$")
        self.assertEqual(status, 2)
        self.assertEqual(report("--grade", SEND), {"puzzle": SEND, "difficulty": "easy"})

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
        given = ENDLESS[2] + "\nA < 2"
        status, output, _ = run("--count", "--timeout", "0.05", *ENDLESS[:2], "--batch", "-", given=given)
        self.assertRegex(output, r"^error: line 1: gave up.*\n2\n$")
        self.assertEqual(status, 3)

    def test_threads_keep_the_order(self):
        given = "".join(f"AB < {number % 100}\n" for number in range(3000))
        counts = [sum(value % 11 != 0 for value in range(10, number % 100)) for number in range(3000)]
        self.assertEqual(run("--count", "--jobs", "3", "--batch", "-", given=given)[1].split(), list(map(str, counts)))

    def test_each_answer_comes_before_the_next_line_is_given(self):
        for jobs in ["1", "2"]:
            command = [COMMAND, "--count", "--jobs", jobs, "--batch", "-"]
            with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, bufsize=0) as batch:
                for bound in [b"3", b"4"]:
                    batch.stdin.write(b"A < " + bound + b"\n")
                    self.assertEqual(batch.stdout.readline(), bound + b"\n")


if __name__ == "__main__":
    unittest.main()
