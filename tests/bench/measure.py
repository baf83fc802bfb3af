"""Runs and times programs, and prints tables."""

import dataclasses
import os
import pathlib
import re
import statistics
import subprocess
import sys
import tempfile
import time

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parents[1]
sys.path[:0] = [str(ROOT / "tests" / folder) for folder in ["corpus", "drawings"]]
import corpus  # noqa: E402
import fresh_drawings  # noqa: E402, F401

MAIN_HEADER = "#include <alphametic/alphametic.hpp>\n"
# A run that takes longer is not repeated.
SECONDS_TO_REPEAT = 1.5
STOPPED = 124


@dataclasses.dataclass
class Run:
    seconds: float
    megabytes: float
    status: int
    output: str
    errors: str

    @property
    def time(self):
        return {0: "", 1: "", STOPPED: "over "}.get(self.status, "gave up after ") + duration(self.seconds)

    @property
    def cost(self):
        """Of a compilation."""
        return f"{'fails after ' if self.status == 1 else ''}{self.time}, {self.megabytes:.0f} MB"


def run(command, given="", rounds=3, statuses=(0,), limit=120, keeps_output=True):
    """The fastest of some runs, by the wall clock. `given` is standard input."""
    runs = []
    with tempfile.TemporaryFile() as source, tempfile.NamedTemporaryFile("r") as peak:
        source.write(given.encode())
        while len(runs) < rounds and not (runs and runs[0].seconds > SECONDS_TO_REPEAT):
            source.seek(0)
            # A child's peak memory starts at its parent's, so a small program must stand between.
            timed = ["time", "-qf%M", f"-o{peak.name}", "timeout", str(limit), *map(str, command)]
            started = time.perf_counter()
            done = subprocess.run(timed, stdin=source, stdout=subprocess.PIPE if keeps_output else subprocess.DEVNULL,
                                  stderr=subprocess.PIPE, encoding="utf-8", errors="replace")
            seconds = time.perf_counter() - started
            if done.returncode not in statuses:
                sys.exit(f"{' '.join(timed[5:])} ended with {done.returncode}:\n{done.stderr[:2000]}")
            megabytes = int(pathlib.Path(peak.name).read_text()) / 1024
            runs.append(Run(seconds, megabytes, done.returncode, done.stdout, done.stderr))
    return min(runs, key=lambda each: each.seconds)


def compile_source(compiler, source, *flags, rounds=3, may_fail=False):
    command = corpus.compile_command(compiler, "-c", "-o", os.devnull, *flags)
    return run(command, source, rounds, statuses=(0, 1, STOPPED) if may_fail else (0,), limit=40 if may_fail else 300)


def compile_alone(compiler, puzzle):
    return compile_source(compiler, corpus.static_asserts([puzzle]), rounds=1, may_fail=True)


def build(source, folder, *flags):
    """An optimised program, with the flags of ./run build."""
    program = pathlib.Path(folder, pathlib.Path(source).stem)
    if not program.exists():
        compiler = os.environ.get("CXX", "c++").split()
        run([*compiler, "-std=c++20", "-O3", f"-I{ROOT}/include", source, "-o", program, *flags], rounds=1, limit=600)
    return program


def as_batch(puzzles):
    """A blank line ends a drawing."""
    return "".join(each.text.rstrip() + ("\n\n" if "\n" in each.text else "\n") for each in puzzles)


def by_command(bench, puzzle, *options, rounds=3):
    command = [bench.solve, "--file", "-", *puzzle.options, *options]
    return run(command, puzzle.text, rounds, statuses=(0, 1, 3, STOPPED), limit=20)


def seconds_of_each(bench, puzzles, limit=2):
    """As the command's --stats gives them, which leaves out the start of the process. They share their options."""
    source = "--file" if len(puzzles) == 1 else "--batch"
    command = [bench.solve, "--count", "--stats", "--timeout", limit, source, "-", *puzzles[0].options]
    report = run(command, as_batch(puzzles), rounds=1, statuses=(0, 1, 2, 3), limit=600)
    seconds = [float(each) for each in re.findall(r"time: (\S+) s", report.errors)]
    if len(seconds) != len(puzzles):
        sys.exit(f"some of these were refused:\n{as_batch(puzzles)[:2000]}\n{report.output[:2000]}")
    return seconds


def duration(seconds):
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    value = seconds * scale
    return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"


def spread(seconds):
    return duration(statistics.median(seconds)), duration(max(seconds))


def label(puzzle):
    """For a cell of a table."""
    if "\n" in puzzle.text.strip():
        return puzzle.name
    options = "" if puzzle.options == ["--base", "10"] else " ".join(puzzle.options)
    return f"`{puzzle.text[:70]}{'…' * (len(puzzle.text) > 70)}` {options}".strip()


def table(title, header, rows):
    """Prints Markdown, a row as soon as it is measured."""
    print(f"\n### {title}\n| " + " | ".join(header) + " |\n|" + "---|" * len(header), flush=True)
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
