"""Reads a folder of published puzzles, and poses each one to the command or to a compiler."""

import csv
import dataclasses
import pathlib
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


def _rows(path):
    with open(path, encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def _as_saved(path):
    return path.read_bytes().decode("utf-8")


def table(folder):
    """The rows of puzzles.tsv."""
    return [
        Puzzle(f"puzzles.tsv:{line}", row["puzzle"], row["kind"], int(row["count"]), row["tier"], ["--base", row["base"]])
        for line, row in enumerate(_rows(pathlib.Path(folder, "puzzles.tsv")), start=2)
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


def literal(text):
    """The text as a C++ string literal, in ASCII."""
    plain = {byte for byte in range(32, 127) if chr(byte) not in '"\\?'}
    return '"' + "".join(chr(byte) if byte in plain else f"\\{byte:03o}" for byte in text.encode("utf-8")) + '"'


def template_arguments(puzzle):
    """What goes between the brackets of solve<>: the puzzle's literal, then its rules."""
    fields = dict.fromkeys(["base", "zero", "digits", "exclusive", "wildcard"])  # C++ wants them in this order
    text = puzzle.text
    options = iter(puzzle.options)
    for option in options:
        if option == "--base":
            fields["base"] = int(next(options))
        elif option == "--leading-zero":
            fields["zero"] = "alphametic::leading_zero::" + next(options).replace("-", "_")
        elif option == "--digits":
            fields["digits"] = literal(next(options))
        elif option == "--exclusive":
            fields["exclusive"] = "true"
        elif option == "--wildcard":
            fields["wildcard"] = ord(next(options))
        elif option == "--where":
            text += "\n" + next(options)
        else:
            raise ValueError(f"{puzzle.name}: unknown option {option}")
    rules = ", ".join(f".{name} = {value}" for name, value in fields.items() if value is not None)
    return f"{literal(text)}, alphametic::rules{{{rules}}}"


def static_asserts(puzzles):
    """A source file that compiles only if each puzzle has its count."""
    source = "#include <alphametic/alphametic.hpp>\n"
    for puzzle in puzzles:
        count = f"alphametic::count<{template_arguments(puzzle)}>()"
        source += f"static_assert({count} == {puzzle.count}, {literal(puzzle.name)});\n"
    return source


def compile_command(compiler, *arguments):
    """Compiles standard input against this checkout, with the compiler's default limits."""
    return [*shlex.split(compiler), "-std=c++20", f"-I{INCLUDE}", "-xc++", "-", *arguments]
