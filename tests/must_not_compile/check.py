"""Compiles bad puzzles, and reads the errors as a user would. usage: check.py INCLUDE_FOLDER COMPILER..."""

import pathlib
import re
import subprocess
import sys
import tempfile
import unittest

import cases

INCLUDE, *COMPILER = sys.argv[1:]
MOST_LINES = 25
MOST_LINES_OF_CALLS = 35
USERS_LINE = "puzzle.cpp:4:"


def compiled(code, header="alphametic", flags=(), include_as="-I"):
    """The exit status and the output."""
    includes = f"#include <alphametic/{header}.hpp>\n#include <alphametic/alphametic.hpp>\n"
    source = f"{includes}using namespace alphametic;\n{code}\n"
    with tempfile.TemporaryDirectory() as folder:
        pathlib.Path(folder, "puzzle.cpp").write_text(source, encoding="utf-8")
        command = [*COMPILER, "-std=c++20", *flags, include_as, str(pathlib.Path(INCLUDE).resolve()), "-fsyntax-only"]
        ended = subprocess.run([*command, "puzzle.cpp"], cwd=folder, capture_output=True, text=True, errors="replace")
    return ended.returncode, ended.stderr


def lines_with(word, output):
    return [line for line in output.splitlines() if re.search(rf"^\S+:\d+: {word}: ", line)]


class Diagnostics(unittest.TestCase):
    def assert_refused(self, header, code, words, visible):
        with self.subTest(code[:100]):
            status, output = compiled(code, header)
            excerpt = "\n".join(line[:300] for line in output.splitlines())
            errors = lines_with("error", output)
            self.assertTrue(status != 0 and len(errors) == 1 and not lines_with("warning", output), excerpt)
            self.assertRegex(errors[0], "alphametic: .*" + re.escape(words))
            self.assertTrue(all(text in output for text in [USERS_LINE, *visible]), excerpt)
            self.assertLessEqual(len(output.splitlines()), MOST_LINES, excerpt)

    def test_a_bad_puzzle_gives_one_short_error(self):
        for case in cases.REFUSED:
            self.assert_refused("alphametic", *case)
        for case in cases.REFUSED_WITH_HEADER:
            self.assert_refused(*case)

    def test_every_cause_has_its_sentence(self):
        tables = "".join(path.read_text() for path in pathlib.Path(INCLUDE).glob("alphametic/core/*_causes.hpp"))
        causes = re.findall(r'X\((\w+), \w+,[\s\\]*"(.*?)"', tables)
        code = "".join(f"auto {name}_ = detail::refusal<cause::{name}>::report();" for name, _ in causes)
        is_clang = "clang" in subprocess.run([*COMPILER, "--version"], capture_output=True, text=True).stdout
        errors = lines_with("error", compiled(code, flags=["-ferror-limit=0"] if is_clang else [])[1])
        self.assertTrue(len(errors) == len(causes) > 0, errors)
        for (_, message), error in zip(causes, errors):
            self.assertIn(f"alphametic: {message}; ", error)

    def test_a_misused_answer_names_the_mistake(self):
        for code, words in cases.MISUSED:
            with self.subTest(code):
                status, output = compiled(code)
                self.assertTrue(status != 0 and words in output and USERS_LINE in output, output)
                self.assertLessEqual(len(output.splitlines()), MOST_LINES_OF_CALLS, output)

    def test_a_run_time_answer_in_a_constant_suggests_the_template(self):
        status, output = compiled('constexpr auto x = solve("I + BB = ILL");')
        self.assertTrue(status != 0 and 'write solve<"...">()' in output, output)

    def test_printing_without_its_header_names_the_header(self):
        status, output = compiled('#include <iostream>\nvoid f() { std::cout << solve<"I + BB = ILL">(); }')
        self.assertTrue(status != 0 and re.search("alphametic.print.hpp", output), output)
        self.assertLessEqual(len(output.splitlines()), MOST_LINES, output)

    def test_show_warns_with_the_answer_even_from_a_system_header(self):
        for code, visible in cases.SHOWN:
            with self.subTest(code):
                status, output = compiled(code, include_as="-isystem")
                warnings = lines_with("warning", output)
                self.assertTrue(status == 0 and len(warnings) == 1, output)
                self.assertTrue(all(text in warnings[0] for text in [USERS_LINE, *visible]), output)

    def test_cpp26_puts_the_place_in_the_sentence(self):
        if compiled("static_assert(__cpp_static_assert >= 202306L);", flags=["-std=c++26"])[0] != 0:
            self.skipTest("this compiler has no computed messages")
        output = compiled(cases.REFUSED[0][0], flags=["-std=c++26"])[1]
        errors = lines_with("error", output)
        self.assertEqual(len(errors), 1, output)
        self.assertIn("alphametic: line 1, column 10, at '$': this character has no meaning here", errors[0])


unittest.main(argv=sys.argv[:1])
