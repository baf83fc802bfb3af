"""Reads a folder of published puzzles, and poses each one to the command or to a compiler."""

import csv
import dataclasses
import pathlib
import re
import shlex
from typing import Optional

INCLUDE = pathlib.Path(__file__).resolve().parents[2] / "include"


@dataclasses.dataclass
class Puzzle:
    name: str
    text: str
    kind: str
    count: Optional[int]  # None where nobody knows
    tier: str = "compile"  # must solve at compile time; or "run" at run time; or "hard"
    options: list = dataclasses.field(default_factory=list)  # as the command takes them
    answer: str = ""  # as published
    values: list = dataclasses.field(default_factory=list)  # of its question, as text
    may_be_refused: bool = False

    def option(self, *names):
        """The value of the first of these options that it has, or None."""
        return next((value for name, value in zip(self.options, self.options[1:]) if name in names), None)


def _rows(path):
    with open(path, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def _named_rows(folder, name):
    return [(f"{name}:{line}", row) for line, row in enumerate(_rows(pathlib.Path(folder, name)), start=2)]


def _as_saved(path):
    return path.read_bytes().decode("utf-8")


def table(folder):
    """The rows of puzzles.tsv."""
    return [
        Puzzle(name, row["puzzle"], row["kind"], int(row["count"]), row["tier"], ["--base", row["base"]])
        for name, row in _named_rows(folder, "puzzles.tsv")
    ]


def lines(folder, name):
    """The lines of sums.txt or products.txt."""
    texts = _as_saved(pathlib.Path(folder, name)).splitlines()
    return [Puzzle(f"{name}:{line}", text, name, 1) for line, text in enumerate(texts, start=1)]


def typed(folder):
    """The ways to write SEND + MORE = MONEY."""
    paths = sorted(pathlib.Path(folder, "typed").glob("*.txt"))
    return [Puzzle(path.name, _as_saved(path), "typed", 1, answer="9567 + 1085 = 10652") for path in paths]


def drawn(folder):
    """The long multiplications and divisions."""
    puzzles = []
    for row in _rows(pathlib.Path(folder, "drawn", "answers.tsv")):
        text = _as_saved(pathlib.Path(folder, "drawn", row["file"]))
        count, tier = (None, "hard") if row["count"] == "unknown" else (int(row["count"]), "run")
        options = shlex.split(row["options"])
        puzzles.append(Puzzle(row["file"], text, "drawn", count, tier, options, row["published_answer"]))
    return puzzles


def pasted(folder):
    """Puzzles as public pages have them."""
    return [
        Puzzle(row["file"], _as_saved(pathlib.Path(folder, "pasted", row["file"])), "pasted", int(row["count"]),
               options=shlex.split(row["options"]), may_be_refused=row["expect"] != "solve")
        for row in _rows(pathlib.Path(folder, "pasted", "answers.tsv"))
    ]


def questions(folder):
    return [
        Puzzle(name, row["puzzle"].replace("\\n", "\n"), "question", int(row["count"]), "run",
               shlex.split(row["options"]), values=row["values"].split())
        for name, row in _named_rows(folder, "questions.tsv")
    ]


def cliffs(folder):
    """Short puzzles that need an argument, not a search. With --any, the count is that of the solutions shown."""
    return [
        Puzzle(name, row["puzzle"], "cliff", 1 if row["count"] == "some" else int(row["count"]), row["tier"],
               shlex.split(row["options"]))
        for name, row in _named_rows(folder, "cliffs.tsv")
    ]


def skeletons(folder):
    paths = sorted(pathlib.Path(folder, "skeletons").glob("*.txt"))
    return [Puzzle(path.name, _as_saved(path), "skeleton", 1, "run") for path in paths]


def mixtures(folder):
    """A list of puzzles for each file. Their counts are not recorded."""
    return [
        [Puzzle(path.name, text, "mixture", None, options=["--base", path.name[4:6]])
         for text in _as_saved(path).splitlines()]
        for path in sorted(pathlib.Path(folder, "mixtures").glob("base*.txt"))
    ]


def literal(text):
    """The text as a C++ string literal, in ASCII."""
    plain = {byte for byte in range(32, 127) if chr(byte) not in '"\\?'}
    return '"' + "".join(chr(byte) if byte in plain else f"\\{byte:03o}" for byte in text.encode("utf-8")) + '"'


def template_arguments(puzzle, question=None):
    """What goes between the brackets of solve<>: the puzzle's literal, any question, then its rules."""
    # C++ wants them in this order.
    fields = dict.fromkeys(["base", "zero", "digits", "exclusive", "wildcard", "repeats"])
    text, wildcards = puzzle.text, []
    options = iter(puzzle.options)
    for option in options:
        if option == "--base":
            fields["base"] = int(next(options))
        elif option == "--leading-zero":
            fields["zero"] = "alphametic::leading_zero::" + next(options).replace("-", "_")
        elif option == "--digits":
            fields["digits"] = literal(next(options))
        elif option in ["--exclusive", "--repeats"]:
            fields[option[2:]] = "true"
        elif option == "--wildcard":
            wildcards.append(next(options))
            fields["wildcard"] = literal(" ".join(wildcards))
        elif option == "--where":
            text += "\nwhere " + next(options)
        elif option in ["--ask", "--max", "--min"]:
            next(options)
        elif option != "--any":
            raise ValueError(f"{puzzle.name}: unknown option {option}")
    rules = ", ".join(f".{name} = {value}" for name, value in fields.items() if value is not None)
    return ", ".join([literal(text), *([literal(question)] if question else []), f"alphametic::rules{{{rules}}}"])


def claim(puzzle):
    """A constant expression that is true if the compiler finds what is recorded."""
    if asked := puzzle.option("--ask"):
        values = f"alphametic::values<{template_arguments(puzzle, asked)}>()"
        each = [f"{values}[{index}] == {value}" for index, value in enumerate(puzzle.values)]
        return " && ".join([f"{values}.size() == {len(each)}", *each])
    if asked := puzzle.option("--max", "--min"):
        best = "maximum" if "--max" in puzzle.options else "minimum"
        value = re.sub(r"[A-Z]+", r'best["\g<0>"]', asked)
        call = f"alphametic::{best}<{template_arguments(puzzle, asked)}>()"
        return f"[](const auto& best) {{ return {value}; }}({call}) == {puzzle.values[0]}"
    if "--any" in puzzle.options:
        return f"alphametic::solve_any<{template_arguments(puzzle)}>().variable_count() > 0"
    count = f"alphametic::count<{template_arguments(puzzle)}>()"
    return f"{count} > 0" if puzzle.count is None else f"{count} == {puzzle.count}"


def static_asserts(puzzles):
    """A source file that compiles only if each claim holds."""
    asserts = "".join(f"static_assert({claim(puzzle)}, {literal(puzzle.name)});\n" for puzzle in puzzles)
    return "#include <alphametic/alphametic.hpp>\n" + asserts


def compile_command(compiler, *arguments):
    """Compiles standard input against this checkout, with the compiler's default limits."""
    return [*shlex.split(compiler), "-std=c++20", f"-I{INCLUDE}", "-xc++", "-", *arguments]
