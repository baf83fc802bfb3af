#!/usr/bin/env python3
"""Keeps the code blocks of README.md and docs/ equal to the compiled files that they come from.

The line above a fenced block names its source, relative to the top of the project:

    <!-- snippet: examples/show.cpp -->                            the whole file
    <!-- snippet: examples/show.cpp from "int main" -->            from the line with that text, to the end of its paragraph
    <!-- snippet: examples/show.cpp from "int main" to "return" -->   ... to the next line with the second text

A paragraph ends at a blank line, unless the code after it is indented further. Every C++ block needs a marker.
"""

import argparse
import difflib
import pathlib
import re
import sys
import textwrap

MARKER = re.compile(r'<!-- snippet: (?P<path>\S+)(?: from "(?P<first>.+?)"(?: to "(?P<last>.+)")?)? -->')
BLOCK = re.compile(
    r"^(?:(?P<marker><!-- snippet.*)\n)?(?P<indent> *)```(?P<language>.*)\n(?P<code>(?:.*\n)*?)(?P=indent)```$"
    r"|^<!-- snippet.*",
    re.MULTILINE,
)


class BadSnippet(Exception):
    pass


def indentation(line):
    return len(line) - len(line.lstrip())


def paragraph_end(lines, start):
    for end in range(start + 1, len(lines) - 1):
        if not lines[end].strip() and indentation(lines[end + 1]) <= indentation(lines[start]):
            return end
    return len(lines)


def excerpt(root, marker):
    wanted = MARKER.fullmatch(marker)
    if not wanted:
        raise BadSnippet("the marker is malformed")
    source = root / wanted["path"]
    if not source.is_file():
        raise BadSnippet(f"there is no file {wanted['path']}")
    lines = source.read_text(encoding="utf-8").splitlines()
    if wanted["first"]:
        starts = [i for i, line in enumerate(lines) if wanted["first"] in line]
        if len(starts) != 1:
            raise BadSnippet(f'"{wanted["first"]}" is on {len(starts)} lines of {wanted["path"]}, and must be on one')
        start = starts[0]
        if wanted["last"]:
            end = next((i + 1 for i in range(start, len(lines)) if wanted["last"] in lines[i]), None)
            if end is None:
                raise BadSnippet(f'"{wanted["last"]}" does not follow in {wanted["path"]}')
        else:
            end = paragraph_end(lines, start)
        lines = lines[start:end]
    return textwrap.dedent("\n".join(lines)) + "\n"


def refreshed(root, page, text, problems):
    def refresh(block):
        try:
            if block["code"] is None:
                raise BadSnippet("no code block follows the marker")
            if block["marker"]:
                return f"{block['marker']}\n```{block['language']}\n{excerpt(root, block['marker'])}```"
            if block["language"].strip().lower() in ("cpp", "c++", "cxx"):
                raise BadSnippet("this C++ block has no snippet marker")
        except BadSnippet as problem:
            line = text.count("\n", 0, block.start()) + 1
            problems.append(f"{page}:{line}: {problem}")
        return block[0]

    return BLOCK.sub(refresh, text)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pages", nargs="*", type=pathlib.Path, help="default: README.md and every page of docs/")
    parser.add_argument("--update", action="store_true", help="rewrite the blocks instead of comparing them")
    parser.add_argument("--root", type=pathlib.Path, default=pathlib.Path(__file__).resolve().parents[2])
    options = parser.parse_args()

    problems = []
    for page in options.pages or [*options.root.glob("README.md"), *sorted(options.root.glob("docs/**/*.md"))]:
        old = page.read_text(encoding="utf-8")
        new = refreshed(options.root, page, old, problems)
        if new != old and options.update:
            page.write_text(new, encoding="utf-8")
        elif new != old:
            changes = difflib.unified_diff(old.splitlines(), new.splitlines(), "page", "source", lineterm="", n=1)
            problems.append("\n".join([f"{page}: code has drifted; run tests/docs/snippets.py --update", *changes]))
    if problems:
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()
