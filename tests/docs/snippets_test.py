#!/usr/bin/env python3
"""The drift check fails when it should, and mends what it can."""

import pathlib
import subprocess
import sys
import tempfile
import unittest

SOURCE = "int one() {\n  int a = 1;\n\n  return a;\n}\n\nint two();\n"


class Snippets(unittest.TestCase):
    def run_on(self, text, *flags):
        with tempfile.TemporaryDirectory() as folder:
            root = pathlib.Path(folder)
            (root / "a.cpp").write_text(SOURCE)
            (root / "README.md").write_text(text)
            tool = pathlib.Path(__file__).with_name("snippets.py")
            done = subprocess.run([sys.executable, tool, "--root", root, *flags], capture_output=True, text=True)
            return done.returncode, done.stderr, (root / "README.md").read_text()

    def test_update_takes_the_excerpt_and_then_the_check_passes(self):
        for selector, code in [
            ("", SOURCE),
            (' from "int one"', "int one() {\n  int a = 1;\n\n  return a;\n}\n"),
            (' from "int a" to "return"', "int a = 1;\n\nreturn a;\n"),
        ]:
            page = f"<!-- snippet: a.cpp{selector} -->\n```cpp\n%s```\n"
            self.assertEqual(self.run_on(page % "", "--update"), (0, "", page % code))
            self.assertEqual(self.run_on(page % code)[0], 0)

    def test_each_fault_is_named(self):
        for page, message in [
            ('<!-- snippet: a.cpp from "two" -->\n```cpp\nint three();\n```\n', "drifted"),
            ("```cpp\nint two();\n```\n", "no snippet marker"),
            ("<!-- snippet: b.cpp -->\n```cpp\n```\n", "no file"),
            ('<!-- snippet: a.cpp from "int" -->\n```cpp\n```\n', "on 3 lines"),
            ('<!-- snippet: a.cpp from "two" to "one" -->\n```cpp\n```\n', "does not follow"),
            ("<!-- snippet a.cpp -->\n```cpp\n```\n", "malformed"),
            ("<!-- snippet: a.cpp -->\ntext\n", "no code block"),
        ]:
            status, errors, _ = self.run_on(page)
            self.assertEqual(status, 1)
            self.assertIn(message, errors)


if __name__ == "__main__":
    unittest.main()
