"""The goals: each is a ratio to the baseline, or to <iostream>, measured in the same run."""

import sys

import fresh
from measure import COMMAND, GENERATE, compile_source, corpus, duration, run, table

ONE_PUZZLE = """#include <alphametic/alphametic.hpp>
constexpr auto answer = alphametic::solve<"SEND + MORE = MONEY">();
static_assert(answer["MONEY"] == 10652);
"""


def _lists(bench):
    if bench.corpus:
        yield from ((name, corpus.lines(bench.corpus, name)) for name in ["sums.txt", "products.txt"])
    yield "fresh sums", fresh.sums(bench.seed)
    yield "fresh products", fresh.products(bench.seed)


def _compared(bench, name, ours, theirs, each=1):
    if theirs is None:
        return name, duration(ours / each), "", ""
    bench.ratios.append((name, theirs / ours))
    return name, duration(ours / each), duration(theirs / each), f"{theirs / ours:.1f}x"


def include(bench):
    def row(compiler):
        stream, plain, debug = (
            compile_source(compiler, source, *flags, rounds=15).seconds
            for source, flags in [("#include <iostream>\n", []), (ONE_PUZZLE, []), (ONE_PUZZLE, ["-g"])]
        )
        return compiler, duration(plain), duration(stream), f"{plain / stream:.2f}", f"{debug / plain:.2f}"

    header = ["compiler", "include and solve", "`<iostream>`", "share of `<iostream>`", "with `-g` / without"]
    table("Including the library and solving SEND + MORE = MONEY", header, map(row, bench.compilers))


def batch(bench):
    def row(name, puzzles):
        text = "".join(each.text + "\n" for each in puzzles)
        ours, pair = (run([COMMAND, "--count", "--batch", "-", "--jobs", jobs], text, 7) for jobs in [1, 2])
        theirs = run([bench.baseline_program], text) if bench.baseline else None
        if theirs and theirs.output != ours.output:
            sys.exit(f"the baseline's counts differ on {name}")
        compared = _compared(bench, f"run time, {name}", ours.seconds, theirs and theirs.seconds, len(puzzles))
        return *compared, duration(pair.seconds / len(puzzles))

    header = ["work", "a puzzle", "baseline", "ratio", "with `--jobs 2`"]
    table("`alphametic --count --batch`", header, (row(*each) for each in _lists(bench)))


def _less_the_include(compiler, header, calls, flags, rounds):
    asserts = "".join(f"static_assert({call} > 0);\n" for call in calls)
    whole = compile_source(compiler, header + asserts, *flags, rounds=rounds)
    return whole.seconds - compile_source(compiler, header, *flags).seconds


def compiled(bench):
    def row(compiler, name, puzzles):
        size = 10 if "products" in name else 40
        texts = [corpus.literal(each.text) for each in puzzles[:: len(puzzles) // size][:size]]
        calls = [f"alphametic::count<{text}>()" for text in texts]
        ours, theirs = _less_the_include(compiler, "#include <alphametic/alphametic.hpp>\n", calls, [], 3), None
        if bench.baseline:
            limit = "-fconstexpr-steps=2000000000" if "clang" in compiler else "-fconstexpr-ops-limit=20000000000"
            calls = [f"baseline::count({text})" for text in texts]
            flags = [f"-I{bench.baseline}", limit]
            theirs = _less_the_include(compiler, '#include "baseline.hpp"\n', calls, flags, 1 if size == 10 else 2)
        return _compared(bench, f"{compiler}, {size} of {name}", ours, theirs, size)

    rows = (row(compiler, *each) for each in _lists(bench) for compiler in bench.compilers)
    table("Many puzzles in one file, less the include", ["work", "a puzzle", "baseline", "ratio"], rows)


def generate(bench):
    def row(name, fewest, most):
        words = (bench.corpus / "words" / name).read_text()
        ours, pair = (run([GENERATE, "-", "--addends", f"{fewest}-{most}", "--jobs", jobs], words, 5) for jobs in [1, 2])
        theirs = run([bench.baseline_program, fewest, most], words).seconds if bench.baseline else None
        compared = _compared(bench, f"generating, {name}", ours.seconds, theirs)
        return *compared, f"{ours.seconds / pair.seconds:.1f}x", len(ours.output.splitlines())

    if bench.corpus:
        rows = (row(*each) for each in [("greek.txt", 2, 8), ("colours.txt", 2, 6)])
        table("`alphametic-generate`", ["work", "time", "baseline", "ratio", "gain from `--jobs 2`", "puzzles"], rows)
