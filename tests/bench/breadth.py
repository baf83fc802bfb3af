"""Every kind of puzzle, through every interface, and how the cost grows with size."""

import dataclasses
import itertools
import pathlib
import random
import statistics
import sys

import fresh
from measure import COMMAND, GENERATE, ROOT, build, compile_source, corpus, duration, run, table, through_api


def _puzzles(bench):
    made = fresh.sums(bench.seed, 20) + fresh.products(bench.seed, 20) + fresh.mixtures(bench.seed, 20)
    counts = through_api(bench.api, made, 1)
    made = [dataclasses.replace(each, kind=each.name, count=count) for each, (count, _, _) in zip(made, counts)]
    published = corpus.table(bench.corpus) + corpus.drawn(bench.corpus) if bench.corpus else []
    return [each for each in published + made if each.tier != "hard"]


def _by_command(puzzle, rounds=3):
    done = run([COMMAND, "--count", "--file", "-", *puzzle.options], puzzle.text, rounds, statuses=(0, 1))
    if puzzle.count not in (None, int(done.output)):
        sys.exit(f"{puzzle.name} has the wrong count")
    return done


def _spread(seconds):
    return duration(statistics.median(seconds)), duration(max(seconds))


def _short(puzzle):
    return puzzle.name if puzzle.kind == "drawn" else f"`{puzzle.text[:60]}{'…' * (len(puzzle.text) > 60)}`"


def kinds(bench):
    def row(kind, group):
        # The timing program takes no rule but the base.
        plain = [each for each in group if each.options[:1] in ([], ["--base"])]
        by_api = [seconds for _, _, seconds in through_api(bench.api, plain)]
        return kind, len(group), *_spread(by_api), *_spread([_by_command(each).seconds for each in group])

    groups = itertools.groupby(sorted(_puzzles(bench), key=lambda each: each.kind), lambda each: each.kind)
    header = ["kind", "puzzles", "API median", "API worst", "command median", "command worst"]
    table("Each kind at run time", header, (row(kind, list(group)) for kind, group in groups))


def rows(bench):
    puzzles = [each for each in _puzzles(bench) if each.tier == "compile" or each.kind == "drawn"]
    results = {
        compiler: [compile_source(compiler, corpus.static_asserts([each]), rounds=1) for each in puzzles]
        for compiler in bench.compilers
    }

    def summary(compiler, name, wanted):
        runs = [done for each, done in zip(puzzles, results[compiler]) if each.name.startswith(wanted)]
        return compiler, name, len(runs), *_spread([done.seconds for done in runs]), f"{max(done.megabytes for done in runs):.0f} MB"

    sources = [("fresh", "fresh")]
    if bench.corpus:
        sources = [("puzzles.tsv", "puzzles.tsv"), ("drawn", tuple(each.name for each in puzzles if each.kind == "drawn"))] + sources
    header = ["compiler", "puzzles from", "puzzles", "median", "worst", "most memory"]
    table("Each puzzle compiled alone, with the include", header, (summary(c, *s) for s in sources for c in results))
    slowest = sorted(zip(puzzles, *results.values()), key=lambda row: -max(done.seconds for done in row[1:]))[:10]
    table("The slowest ten", ["puzzle", *results], ([_short(p), *(duration(d.seconds) for d in runs)] for p, *runs in slowest))


def hard(bench):
    def row(puzzle):
        seconds = _by_command(puzzle, 1 if puzzle.tier == "hard" else 5).seconds
        return _short(puzzle), puzzle.options[-1], f"{puzzle.count:,}", duration(seconds)

    if bench.corpus:
        listed = corpus.table(bench.corpus)
        chosen = listed[:3] + [each for each in listed if each.tier == "hard"]
        table("Long sums and hard rows, by the command", ["puzzle", "base", "solutions", "time"], map(row, chosen))


def growth(bench):
    def sum_of(addends, places):
        return fresh.a_sum(random.Random(bench.seed), addends, places)

    def by_api(puzzle):
        return through_api(bench.api, [puzzle], 9)[0][2], _by_command(puzzle).megabytes

    def by_compiler(puzzles):
        source = "#include <alphametic/alphametic.hpp>\n"
        source += "".join(f"static_assert(alphametic::count<{corpus.literal(each.text)}>() > 0);\n" for each in puzzles)
        done = compile_source(bench.compilers[0], source, rounds=1)
        return done.seconds, done.megabytes

    def by_batch(lines):
        done = run([COMMAND, "--count", "--batch", "-"], "".join(each.text + "\n" for each in fresh.sums(bench.seed, lines)))
        return done.seconds, done.megabytes

    cases = [
        ("addends, API", 500, lambda size: by_api(sum_of(size, 6))),
        ("addends, compiled", 500, lambda size: by_compiler([sum_of(size, 6)])),
        ("places a word, API", 25, lambda size: by_api(sum_of(3, size))),
        ("places a word, compiled", 25, lambda size: by_compiler([sum_of(3, size)])),
        ("lines of a batch", 5000, by_batch),
        ("puzzles in a file, compiled", 40, lambda size: by_compiler(fresh.sums(bench.seed, size))),
    ]

    def row(name, size, cost):
        (small_time, small_memory), (large_time, large_memory) = cost(size), cost(10 * size)
        return name, f"{size} → {10 * size}", duration(small_time), f"{large_time / small_time:.1f}x", f"{large_memory / small_memory:.1f}x"

    table("Ten times the size", ["what grows", "size", "time before", "time", "memory"], (row(*each) for each in cases))


def explain(bench):
    sums = pathlib.Path(bench.scratch, "sums.txt")
    puzzles = corpus.lines(bench.corpus, "sums.txt") if bench.corpus else fresh.sums(bench.seed)
    sums.write_text("".join(each.text + "\n" for each in puzzles))
    report = run([build(ROOT / "tests" / "explain" / "audit_file.cpp", bench.scratch), sums], rounds=1).output
    table("Explaining 1,000 sums", ["result"], ([line] for line in report.splitlines()))


def dictionary(bench):
    def row(name, *options):
        done = run([GENERATE, "/usr/share/dict/american-english", "--result", "PUZZLE", *options], rounds=1)
        return name, f"{len(done.output.splitlines()):,}", duration(done.seconds), f"{done.megabytes:.0f} MB"

    rows = (row(*each) for each in [("the first puzzle", "--limit", 1), ("all",), ("all, `--jobs 2`", "--jobs", 2)])
    table("Two words of Debian's wamerican that add up to PUZZLE", ["run", "puzzles", "time", "memory"], rows)
