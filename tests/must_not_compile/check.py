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
FIRST_LINE = 100
IS_CLANG = "clang" in subprocess.run([*COMPILER, "--version"], capture_output=True, text=True).stdout


def compiled(code, headers=(), flags=(), include_as="-I"):
    """The exit status and the output. The code starts on FIRST_LINE."""
    includes = "".join(f"#include <alphametic/{header}.hpp>\n" for header in ["alphametic", *headers])
    source = f"{includes}using namespace alphametic;\n#line {FIRST_LINE}\n{code}\n"
    with tempfile.TemporaryDirectory() as folder:
        pathlib.Path(folder, "puzzle.cpp").write_text(source, encoding="utf-8")
        command = [*COMPILER, "-std=c++20", *flags, include_as, str(pathlib.Path(INCLUDE).resolve()), "-fsyntax-only"]
        command += ["-ferror-limit=0"] if IS_CLANG else []
        ended = subprocess.run([*command, "puzzle.cpp"], cwd=folder, capture_output=True, text=True, errors="replace")
    return ended.returncode, ended.stderr


def lines_with(word, output):
    return [line for line in output.splitlines() if re.search(rf"^\S+:\d+: {word}: ", line)]


def batches(cases):
    """Few lists, because each costs a compilation. No two in one have the same words: they might share an error."""
    found = []
    for case in cases:
        batch = next((batch for batch in found if all(case[1] != other[1] for other in batch)), None)
        if batch is None:
            found.append(batch := [])
        batch.append(case)
    return found


class Diagnostics(unittest.TestCase):
    def compiled_together(self, cases, most_lines_each, **options):
        """Puts each case on a line of its own, and checks that the output is short and points at them all."""
        lines = [f"namespace case_{number} {{ {case[0]} }}" for number, case in enumerate(cases)]
        status, output = compiled("\n".join(lines), **options)
        excerpt = "\n".join(line[:300] for line in output.splitlines())
        self.assertLessEqual(len(output.splitlines()), most_lines_each * len(cases), excerpt)
        for number, case in enumerate(cases, FIRST_LINE):
            self.assertIn(f"puzzle.cpp:{number}:", excerpt, case[0][:100])
        return status, output, excerpt

    def test_a_bad_puzzle_gives_one_short_error(self):
        for headers, refused in cases.REFUSED_BY_HEADERS.items():
            for batch in batches(refused):
                status, output, excerpt = self.compiled_together(batch, MOST_LINES, headers=headers)
                errors = lines_with("error", output)
                self.assertTrue(status != 0 and not lines_with("warning", output), excerpt)
                self.assertEqual(len(errors), len(batch), excerpt)
                for (code, words, visible), error in zip(batch, errors):
                    with self.subTest(code[:100]):
                        self.assertRegex(error, "alphametic: .*" + re.escape(words))
                        self.assertTrue(all(text in output for text in visible), excerpt)

    def test_every_cause_has_its_sentence(self):
        tables = "".join(path.read_text() for path in pathlib.Path(INCLUDE).glob("alphametic/core/*_causes.hpp"))
        causes = re.findall(r'X\((\w+), \w+,[\s\\]*"(.*?)"', tables)
        code = "".join(f"auto {name}_ = detail::refusal<cause::{name}>::report();" for name, _ in causes)
        errors = lines_with("error", compiled(code)[1])
        self.assertTrue(len(errors) == len(causes) > 0, errors)
        for (_, message), error in zip(causes, errors):
            self.assertIn(f"alphametic: {message}; ", error)

    def test_a_misused_answer_names_the_mistake(self):
        status, output, excerpt = self.compiled_together(cases.MISUSED, MOST_LINES)
        self.assertNotEqual(status, 0)
        self.assertEqual(len(lines_with("error", output)), len(cases.MISUSED), excerpt)
        for code, words in cases.MISUSED:
            self.assertTrue(words in output, code)

    def test_a_run_time_answer_in_a_constant_suggests_the_template(self):
        status, output = compiled('constexpr auto x = solve("I + BB = ILL");')
        self.assertTrue(status != 0 and 'write solve<"...">()' in output, output)

    def test_printing_without_its_header_names_the_header(self):
        status, output = compiled('#include <iostream>\nvoid f() { std::cout << solve<"I + BB = ILL">(); }')
        self.assertTrue(status != 0 and re.search("alphametic.print.hpp", output), output)
        self.assertLessEqual(len(output.splitlines()), MOST_LINES, output)

    def test_show_warns_with_the_answer_even_from_a_system_header(self):
        status, output, excerpt = self.compiled_together(cases.SHOWN, MOST_LINES, include_as="-isystem")
        warnings = lines_with("warning", output)
        self.assertTrue(status == 0 and len(warnings) == len(cases.SHOWN), excerpt)
        for (_, visible), warning in zip(cases.SHOWN, warnings):
            self.assertTrue(all(text in warning for text in visible), warning)

    def test_cpp26_puts_the_place_in_the_sentence(self):
        if compiled("static_assert(__cpp_static_assert >= 202306L);", flags=["-std=c++26"])[0] != 0:
            self.skipTest("this compiler has no computed messages")
        output = compiled(cases.REFUSED[0][0], flags=["-std=c++26"])[1]
        errors = lines_with("error", output)
        self.assertEqual(len(errors), 1, output)
        self.assertIn("alphametic: line 1, column 10, at '@': this character has no meaning here", errors[0])


unittest.main(argv=sys.argv[:1])
