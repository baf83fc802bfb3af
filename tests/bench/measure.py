"""Runs and times programs, and prints tables."""

import dataclasses
import os
import pathlib
import subprocess
import sys
import tempfile
import time

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parents[1]
sys.path.insert(0, str(ROOT / "tests" / "corpus"))
import corpus  # noqa: E402

COMMAND = ROOT / "build" / "alphametic"
GENERATE = ROOT / "build" / "alphametic-generate"


@dataclasses.dataclass
class Run:
    seconds: float
    megabytes: float
    output: str


def run(command, given="", rounds=3, statuses=(0,)):
    """The fastest of some runs, by the wall clock. `given` is standard input."""
    runs = []
    with tempfile.TemporaryFile() as source, tempfile.NamedTemporaryFile("r") as peak:
        source.write(given.encode())
        for _ in range(rounds):
            source.seek(0)
            # A child's peak memory starts at its parent's, so a small program must stand between.
            timed = ["time", "-qf%M", f"-o{peak.name}", *map(str, command)]
            started = time.perf_counter()
            done = subprocess.run(timed, stdin=source, capture_output=True, encoding="utf-8")
            seconds = time.perf_counter() - started
            if done.returncode not in statuses:
                sys.exit(f"{' '.join(timed[3:])} failed:\n{done.stderr[:2000]}")
            runs.append(Run(seconds, int(pathlib.Path(peak.name).read_text()) / 1024, done.stdout))
    return min(runs, key=lambda each: each.seconds)


def compile_source(compiler, source, *flags, rounds=3):
    return run(corpus.compile_command(compiler, "-c", "-o", os.devnull, *flags), source, rounds)


def build(source, folder, include=ROOT / "include"):
    """An optimised program, with the flags of ./run build."""
    program = pathlib.Path(folder, pathlib.Path(source).stem)
    run([*os.environ.get("CXX", "c++").split(), "-std=c++20", "-O3", f"-I{include}", source, "-o", program], rounds=1)
    return program


def through_api(program, puzzles, rounds=3):
    """(count, nodes, seconds) for each puzzle; the count is -1 if the search gave up."""
    records = "".join(f"{each.options[-1] if each.options else 10} {each.text}\0" for each in puzzles)
    lines = run([program, rounds], records, rounds=1).output.splitlines()
    return [(int(count), int(nodes), float(seconds)) for count, nodes, seconds in map(str.split, lines)]


def duration(seconds):
    value, unit = (seconds, "s") if seconds >= 1 else (seconds * 1e3, "ms") if seconds >= 1e-3 else (seconds * 1e6, "µs")
    return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"


def table(title, header, rows):
    """Prints Markdown, a row as soon as it is measured."""
    print(f"\n### {title}\n| " + " | ".join(header) + " |\n|" + "---|" * len(header), flush=True)
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
