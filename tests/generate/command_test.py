#!/usr/bin/env python3
"""Runs alphametic-generate as a user would.

usage: command_test.py GENERATE_COMMAND SOLVE_COMMAND
"""

import itertools
import json
import os
import pty
import signal
import subprocess
import sys
import unittest

COMMAND, SOLVER = (os.path.abspath(sys.argv.pop(1)) for _ in range(2))
PLANETS = "mercury venus earth mars jupiter saturn uranus neptune pluto"
# Some are also words of the puzzle language.
SHORT = "or and not no to too root x"
# Enough for hours of work, with puzzles all along.
ENDLESS = " ".join(map("".join, itertools.product("abcdefg", repeat=4)))
PIPE = subprocess.PIPE


def run(*arguments, given=PLANETS, command=COMMAND):
    """Returns the exit status, the lines of standard output, and standard error."""
    data = given.encode() if isinstance(given, str) else given
    done = subprocess.run([command, *arguments], input=data, capture_output=True, check=False)
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode()


def puzzles(*arguments, given=PLANETS):
    return run("-", *arguments, given=given)[1]


def start(*arguments, stderr=PIPE):
    process = subprocess.Popen([COMMAND, "-", *arguments], stdin=PIPE, stdout=PIPE, stderr=stderr,
                               preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    process.stdin.write(ENDLESS.encode())
    process.stdin.close()
    return process


class Puzzles(unittest.TestCase):
    def test_fewer_addends_come_first(self):
        two = ["SATURN + URANUS = JUPITER", "URANUS + EARTH = SATURN"]
        three = ["SATURN + URANUS + MARS = MERCURY", "URANUS + EARTH + VENUS = SATURN"]
        self.assertEqual(run("-"), (0, two, ""))
        self.assertEqual(puzzles("--addends", "3"), three)
        self.assertEqual(puzzles("--addends", "2-3"), two + three)
        self.assertEqual(puzzles("--addends", "2-"), puzzles("--addends", "2-99999999999"))

    def test_the_solver_finds_one_solution_under_the_same_rules(self):
        for rules in ([], ["--base", "9"], ["--leading-zero", "allowed"], ["--digits", "12345678"],
                      ["--wildcard", "y"], ["--wildcard", "y=135", "--wildcard", "a"], ["--repeats", "--base", "3"]):
            made = puzzles("--addends", "2-3", *rules, given=f"{SHORT} {PLANETS}")
            self.assertTrue(made, rules)
            counts = run("--count", "--batch", "-", *rules, given="\n".join(made), command=SOLVER)
            self.assertEqual(counts[:2], (0, ["1"] * len(made)), rules)

    def test_the_solver_reads_every_form(self):
        for options in map(str.split, ["--products", "--quotients", "--products --long", "--quotients --long",
                                       "--reuse"]):
            made = puzzles(*options, given=SHORT)
            objects = puzzles(*options, "--json", "--jobs", "3", given=SHORT)
            self.assertGreater(len(objects), 1, options)
            solved = run("--json", "--batch", "-", given="\n".join(made), command=SOLVER)[1]
            self.assertEqual(objects, solved, options)

    def test_a_phrase_keeps_its_order(self):
        self.assertEqual(puzzles("--in-order", "--addends", "3", given="No gun, no hunt."), ["NO + GUN + NO = HUNT"])

    def test_a_shuffle_has_the_same_puzzles(self):
        every = puzzles("--addends", "2-4", given=SHORT)
        shuffled = puzzles("--addends", "2-4", "--shuffle", "0", given=SHORT)
        self.assertNotEqual(shuffled, every)
        self.assertCountEqual(shuffled, every)
        self.assertEqual(puzzles("--addends", "2-4", "--shuffle", "0", "--jobs", "3", given=SHORT), shuffled)

    def test_from_arithmetic(self):
        self.assertEqual(run("--from", "9567 + 1085", "--key", "OMYXQENDRS"), (0, ["SEND + MORE = MONEY"], ""))
        status, drawing, _ = run("--from", "123 * 45")
        self.assertEqual(status, 0)
        self.assertEqual(run("--count", "--batch", "-", given="\n".join(drawing * 2), command=SOLVER)[1], ["1", "1"])
        self.assertEqual(run("--from", "12 + 34", "--key", "BLACKHORSE")[:2], (1, []))

    def test_options_narrow_the_list(self):
        every = puzzles("--addends", "2-4")
        for options, keep in [
            (["--result", "saturn"], lambda line: line.endswith("= SATURN")),
            (["--with", "Mars", "--with", "venus"], lambda line: "MARS" in line and "VENUS" in line),
            (["--all-digits"], lambda line: len(set(line) - set(" +=")) == 10),
            (["--limit", "3"], lambda line: line in every[:3]),
        ]:
            self.assertEqual(puzzles("--addends", "2-4", *options), list(filter(keep, every)), options)
        self.assertEqual(puzzles("--products", given="a abcde eeeeee"), ["ABCDE * A = EEEEEE"])

    def test_json_is_the_solver_s(self):
        solved = run("--json", "--batch", "-", given="\n".join(puzzles()), command=SOLVER)[1]
        self.assertEqual(puzzles("--json"), solved)

    def test_grades_are_the_explainer_s(self):
        words = "i bb ill send more money"
        graded = [json.loads(line) for line in puzzles("--grade", "any", "--json", given=words)]
        self.assertEqual([each["puzzle"] for each in graded], puzzles(given=words))
        for each in graded:
            self.assertIn(f"Difficulty: {each['grade']}", run("--explain", each["puzzle"], command=SOLVER)[1][0])
        for grade in "easy", "medium,hard", "fiendish":
            wanted = [each["puzzle"] for each in graded if each["grade"] in grade]
            self.assertEqual(puzzles("--grade", grade, given=words), wanted)

    def test_drawings_are_graded(self):
        lines = puzzles("--quotients", "--long", "--grade", "easy", "--json", given=SHORT)
        self.assertEqual({json.loads(line)["grade"] for line in lines}, {"easy"})

    def test_doubly_true(self):
        self.assertIn("THREE + THREE + TWO + TWO + ONE = ELEVEN", run("--english", "--addends", "5")[1])
        status, lines, note = run("-", "--addends", "3", given="ten,10\nforty,40\nsixty,60\n")
        self.assertEqual((status, lines), (0, ["FORTY + TEN + TEN = SIXTY"]))
        self.assertIn("--ignore-values", note)

    def test_skipped_entries_are_counted(self):
        note = 'alphametic-generate: skipped 2 entries that are not words, such as "don\'t"\n'
        self.assertEqual(run("-", given="Send,don't\r\n\r\nMORE,x-ray,money,send"), (0, ["MORE + SEND = MONEY"], note))

    def test_none(self):
        self.assertEqual(run("-", "--addends", "500")[:2], (1, []))

    def test_refusals_name_the_cause(self):
        for arguments, given, cause in [
            ([], "", "no word list"),
            (["no-such-file"], "", "cannot read no-such-file"),
            (["-"], "", "holds no words"),
            (["-"], PLANETS.encode("utf-16"), "UTF-16"),
            (["-"], "tea\ncafé".encode("latin-1"), "line 2: the text is not UTF-8"),
            (["-", "--addends", "two"], PLANETS, "--addends takes"),
            (["-", "--addends", "5-3"], PLANETS, "not a range"),
            (["-", "--result", ""], PLANETS, "not one word"),
            (["-", "--grade", "tricky"], PLANETS, "--grade takes"),
            (["-", "--grade", "easy", "--products"], PLANETS, "together"),
            (["-", "--long"], PLANETS, "only products and quotients"),
            (["-", "--quotients", "--addends", "3"], PLANETS, "two operands"),
            (["-", "--shuffle", "x"], PLANETS, "--shuffle takes"),
            (["--key", "BLACKHORSE"], "", "--key needs --from"),
            (["--from", "12 * 34", "--reuse"], "", "together"),
            (["--from", "12 * 34", "--key", "BLACK"], "", "key"),
            (["--english", "--with", "cat"], "", "has no value"),
        ]:
            status, lines, message = run(*arguments, given=given)
            self.assertEqual((status, lines), (2, []), arguments)
            self.assertIn(cause, message)


class Streaming(unittest.TestCase):
    def test_threads_keep_the_order(self):
        alone = puzzles("--limit", "2000", given=ENDLESS)
        self.assertEqual(len(alone), 2000)
        self.assertEqual(puzzles("--limit", "2000", "--jobs", "4", given=ENDLESS), alone)

    def test_an_interrupt_leaves_whole_lines_in_order(self):
        with start("--jobs", "3") as process:
            output = process.stdout.readline()
            process.send_signal(signal.SIGINT)
            output += process.stdout.read()
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertTrue(output.endswith(b"\n"))
        lines = output.decode().splitlines()
        self.assertEqual(lines, puzzles("--limit", str(len(lines)), given=ENDLESS))

    def test_a_closed_pipe_ends_it(self):
        with start() as process:
            process.stdout.close()
            self.assertIn(b"cannot write", process.stderr.read())

    def test_a_terminal_shows_progress(self):
        screen, terminal = pty.openpty()
        with start("--addends", "9", "--result", "hijhi", stderr=terminal) as process:
            shown = os.read(screen, 200)
            process.kill()
        os.close(screen), os.close(terminal)
        self.assertRegex(shown, rb"\d+ puzzles from \d+ candidates")


if __name__ == "__main__":
    unittest.main()
