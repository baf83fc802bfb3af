"""The figures that are ratios to another program, or to <iostream>, measured in the same run."""

import itertools
import math
import pathlib
import sys

import fresh
from measure import HERE, MAIN_HEADER, STOPPED, as_batch, build, compile_source, corpus, duration, run, table

ONE_PUZZLE = MAIN_HEADER + """constexpr auto answer = alphametic::solve<"SEND + MORE = MONEY">();
static_assert(answer["MONEY"] == 10652);
"""
MIXTURES = [
    ("a product and a word", ((4, 3), (5,)), 10, 300),
    ("two products", ((3, 3), (3, 3)), 10, 150),
    ("three products", ((2, 2), (2, 2), (2, 2)), 10, 100),
    ("two products, base 13", ((3, 3), (3, 3)), 13, 6),
    ("one product, base 16", ((4, 3),), 16, 40),
]


def _compared(bench, name, ours, theirs, each=1, is_plotted=True):
    if theirs is None:
        return name, duration(ours / each), "", ""
    if is_plotted:
        bench.ratios.append((name, theirs / ours))
    return name, duration(ours / each), duration(theirs / each), f"{theirs / ours:.1f}x"


def _counted(bench, name, puzzles, rival, is_plotted=True):
    """A row of a table. `rival` is a finished run that printed the same counts, or None."""
    command = [bench.solve, "--count", "--batch", "-", *puzzles[0].options]
    ours = run(command, as_batch(puzzles), 5, limit=30)
    if rival and rival.status == STOPPED:
        return name, duration(ours.seconds / len(puzzles)), "over " + duration(rival.seconds / len(puzzles)), ""
    if rival and rival.output != ours.output:
        sys.exit(f"the counts differ on {name}")
    return _compared(bench, name, ours.seconds, rival and rival.seconds, len(puzzles), is_plotted)


def _sums_and_products(bench):
    if bench.corpus:
        products = corpus.lines(bench.corpus, "products.txt")
        yield "sums.txt", bench.some(corpus.lines(bench.corpus, "sums.txt"))
        yield "two-factor products of products.txt", bench.some([p for p in products if p.text.count("*") == 1])
    yield "fresh sums", bench.fresh(20000, fresh.a_sum)
    yield "fresh sums of two words", bench.fresh(20000, fresh.a_sum, 2)
    yield "fresh two-factor products", bench.fresh(3000, fresh.two_factors)


def include(bench):
    def row(compiler):
        # They take turns, so that a slow spell of the machine falls on all three.
        files = [("#include <iostream>\n", []), (ONE_PUZZLE, []), (ONE_PUZZLE, ["-g"])]
        rounds = [[compile_source(compiler, source, *flags, rounds=1).seconds for source, flags in files]
                  for _ in range(bench.size(9))]
        stream, plain, debug = map(min, zip(*rounds))
        return compiler, duration(plain), duration(stream), f"{plain / stream:.2f}", f"{debug / plain:.2f}"

    header = ["compiler", "include and solve", "`<iostream>`", "share of `<iostream>`", "with `-g` / without"]
    table("Including the library and solving SEND + MORE = MONEY", header, map(row, bench.compilers))


def batch(bench):
    def row(name, puzzles):
        # A short list is repeated, or the start of the process would be much of the time.
        puzzles = puzzles * math.ceil(bench.size(2000) / len(puzzles)) if "two-factor" in name else puzzles
        rival = bench.baseline and run([bench.yardstick("baseline")], as_batch(puzzles))
        return _counted(bench, f"run time, {name}", puzzles, rival)

    lists = [*_sums_and_products(bench), ("fresh products of more factors", bench.fresh(480, fresh.many_factors))]
    if bench.corpus:
        lists.append(("products.txt", bench.some(corpus.lines(bench.corpus, "products.txt"))))
    table("`alphametic --count --batch`", ["work", "a puzzle", "baseline", "ratio"], itertools.starmap(row, lists))


def mixtures(bench):
    def row(name, puzzles):
        rival = bench.baseline and run([bench.yardstick("columns"), puzzles[0].option("--base")], as_batch(puzzles))
        return _counted(bench, name, puzzles, rival)

    lists = [(each[0].name, bench.some(each)) for each in corpus.mixtures(bench.corpus)] if bench.corpus else []
    for name, shape, base, count in MIXTURES:
        lists.append((f"fresh, {name}", bench.fresh(count, fresh.a_mixture, shape, base)))
    table("Sums of products", ["work", "a puzzle", "`columns`", "ratio"], itertools.starmap(row, lists))


def skeletons(bench):
    def row(name, puzzles):
        paths = [pathlib.Path(bench.scratch, f"skeleton{number}.txt") for number in range(len(puzzles))]
        for path, puzzle in zip(paths, puzzles):
            path.write_text(puzzle.text)
        rival = bench.baseline and run([bench.yardstick("skeleton"), *paths], statuses=(0, STOPPED), limit=30)
        return _counted(bench, f"{len(puzzles)} {name}", puzzles, rival)

    # The places of each factor, and the share of the working that is shown.
    sizes = [(6, 4, 0.3), (8, 6, 0.24), (10, 8, 0.2), (12, 10, 0.18), (16, 12, 0.17), (20, 16, 0.16), (24, 20, 0.15)]
    made = [each for size in sizes[: bench.size(7)] for each in bench.fresh(4, fresh.a_multiplication, *size)]
    lists = [("fresh skeletons", made)]
    if bench.corpus:
        published = [each for each in corpus.skeletons(bench.corpus) if each.name != "giant.txt"]
        lists.insert(0, ("of skeletons/", bench.some(published)))
    table("Long multiplications", ["work", "a puzzle", "`skeleton`", "ratio"], itertools.starmap(row, lists))


def peer(bench):
    libraries = [f"-lgecode{name}" for name in ["minimodel", "search", "int", "kernel", "support"]]
    gecode = build(HERE / "gecode.cpp", bench.scratch, *libraries)

    def row(name, puzzles):
        ways = list(itertools.product(["whole", "columns"], ["smallest", "weighted"]))
        trial = as_batch(puzzles[: max(1, len(puzzles) // 10)])
        best = min(ways, key=lambda way: run([gecode, *way], trial, rounds=1).seconds)
        rival = run([gecode, *best], as_batch(puzzles))
        return *_counted(bench, name, puzzles, rival, is_plotted=False), ", ".join(best)

    lists = [
        ("fresh sums", bench.fresh(3000, fresh.a_sum)),
        ("fresh two-factor products", bench.fresh(500, fresh.two_factors)),
        ("fresh sums of two products", bench.fresh(60, fresh.a_mixture)),
    ]
    header = ["work", "a puzzle", "Gecode", "ratio", "its fastest model and branching"]
    table("Beside Gecode, on one thread", header, itertools.starmap(row, lists))


def _less_the_include(compiler, header, calls, *flags):
    asserts = "".join(f"static_assert({call} > 0);\n" for call in calls)
    whole = compile_source(compiler, header + asserts, *flags)
    return max(whole.seconds - compile_source(compiler, header, *flags).seconds, 1e-6)


def compiled(bench):
    def row(compiler, name, puzzles):
        size = min(bench.size(25 if "products" in name else 100), len(puzzles))
        texts = [corpus.literal(each.text) for each in puzzles[:: len(puzzles) // size][:size]]
        ours = _less_the_include(compiler, MAIN_HEADER, [f"alphametic::count<{text}>()" for text in texts])
        limit = "-fconstexpr-steps=2000000000" if "clang" in compiler else "-fconstexpr-ops-limit=20000000000"
        theirs = bench.baseline and _less_the_include(
            compiler, '#include "baseline.hpp"\n', [f"baseline::count({text})" for text in texts],
            f"-I{bench.baseline}", limit)
        return _compared(bench, f"{compiler}, {size} {name}", ours, theirs, size)

    rows = (row(compiler, *each) for each in _sums_and_products(bench) for compiler in bench.two_compilers)
    table("Many puzzles in one file, less the include", ["work", "a puzzle", "baseline", "ratio"], rows)


def generate(bench):
    def row(name, words, fewest, most):
        words = "\n".join(words.split()[: bench.size(len(words.split())) + 6]) + "\n"
        command = [bench.generate, "-", "--addends", f"{fewest}-{most}", "--jobs"]
        ours, pair = (run([*command, jobs], words, 5, statuses=(0, 1)) for jobs in [1, 2])
        theirs = bench.baseline and run([bench.yardstick("baseline"), fewest, most], words).seconds
        compared = _compared(bench, f"generating, {name}", ours.seconds, theirs)
        return *compared, f"{ours.seconds / pair.seconds:.1f}x", len(ours.output.splitlines())

    lists = [(f"{size} fresh English words", bench.english_words(size), 2, most) for size, most in [(200, 2), (50, 5)]]
    if bench.corpus:
        words = bench.corpus / "words"
        lists += [(name, (words / name).read_text(), 2, most) for name, most in [("greek.txt", 8), ("colours.txt", 6)]]
    header = ["work", "time", "baseline", "ratio", "gain from `--jobs 2`", "puzzles"]
    table("`alphametic-generate`", header, itertools.starmap(row, lists))
