"""Where the library is slowest, and how its cost grows."""

import collections
import itertools

import fresh
import language
from measure import (STOPPED, as_batch, by_command, compile_alone, compile_source, corpus, duration, fresh_drawings,
                     label, run, seconds_of_each, spread, table)


def _timed(bench, puzzles, limit=2):
    """(seconds, puzzle), slowest first."""
    groups = collections.defaultdict(list)
    for puzzle in puzzles:
        # A published drawing may lack the rule line that a batch needs.
        groups[puzzle.name if puzzle.kind == "drawn" else tuple(puzzle.options)].append(puzzle)
    timed = [each for group in groups.values() for each in zip(seconds_of_each(bench, group, limit), group)]
    return sorted(timed, key=lambda each: -each[0])


def _ordinary(bench):
    made = [each for make in [fresh.a_sum, fresh.two_factors, fresh.many_factors, fresh.a_mixture]
            for each in bench.fresh(20, make)]
    for each in made:
        each.kind = each.name
    published = corpus.table(bench.corpus) + corpus.drawn(bench.corpus) if bench.corpus else []
    return made + bench.some([each for each in published if each.tier != "hard"])


def kinds(bench):
    seconds = collections.defaultdict(list)
    for taken, puzzle in _timed(bench, _ordinary(bench)):
        seconds[puzzle.kind].append(taken)
    rows = ((kind, len(each), *spread(each)) for kind, each in sorted(seconds.items()))
    table("Each kind at run time, solved once", ["kind", "puzzles", "median", "worst"], rows)


def slowest(bench):
    """What is slow to compile is slow to run too, so only those are compiled."""
    puzzles = [each for _, each in _timed(bench, _ordinary(bench)) if each.tier == "compile" or each.kind == "drawn"]
    rows = ([label(each), *(compile_alone(compiler, each).cost for compiler in bench.two_compilers)]
            for each in puzzles[: bench.size(10)])
    table("The slowest published and fresh puzzles, each compiled alone", ["puzzle", *bench.two_compilers], rows)


def cliffs(bench):
    def row(puzzle):
        is_compiled = puzzle.tier == "compile" or puzzle.name == "giant.txt"
        compiled = (compile_alone(compiler, puzzle).cost if is_compiled else "" for compiler in bench.two_compilers)
        options = [] if "--any" in puzzle.options else ["--count"]
        return label(puzzle), by_command(bench, puzzle, *options).time, *compiled

    if bench.corpus:
        puzzles = bench.some(corpus.cliffs(bench.corpus) + corpus.skeletons(bench.corpus)[-1:])
        table("Cliffs", ["puzzle", "the command", *bench.two_compilers], map(row, puzzles))


def drawings(bench):
    def row(name, family):
        puzzles = bench.fresh(8, fresh.a_drawing, family)
        size = f"{family.factor} by {family.multiplier}"
        return name, size, len(puzzles), *spread(seconds_of_each(bench, puzzles, limit=1))

    families = bench.some(list(fresh_drawings.FAMILIES.items()))
    header = ["family", "places", "puzzles", "median", "worst"]
    table("Fresh drawings, each stopped after a second", header, itertools.starmap(row, families))


def sweep(bench):
    puzzles = [each for base, count in [(10, 1500), (6, 200), (12, 200), (16, 100)]
               for each in bench.fresh(count, language.a_puzzle, base)]
    timed = _timed(bench, puzzles, limit=0.5)
    title = "The slowest of {} short puzzles from the whole language, each stopped after 0.5 s; the median takes {}"
    rows = ((label(puzzle), duration(seconds)) for seconds, puzzle in timed[:15])
    table(title.format(len(timed), spread([seconds for seconds, _ in timed])[0]), ["puzzle", "counting"], rows)


def jobs(bench):
    def row(name, options, text):
        one, two = (run([bench.solve, *options, "--jobs", count], text) for count in [1, 2])
        if one.output != two.output:
            raise SystemExit(f"two threads change the output of {name}")
        return name, one.time, two.time, f"{one.seconds / two.seconds:.2f}x"

    searches = [
        ("ABCD - EFGH = IJKL; IJKL + MNOP = QQQQQ", 17 + bench.size(8)),
        ("ABCD * EFG = HIJKLMN", 14 + bench.size(6)),
        ("ABC * DEF + GH * IJ = KLMNA", 13 + bench.size(1)),
    ]
    cases = [(f"`{text}`, base {base}", ["--count", "--base", base, text], "") for text, base in searches]
    cases.append(("a batch of fresh sums", ["--count", "--batch", "-"], as_batch(bench.fresh(50000, fresh.a_sum))))
    table("Two threads", ["work", "`--jobs 1`", "`--jobs 2`", "gain"], itertools.starmap(row, cases))


def growth(bench):
    def solved(*options, given=""):
        return run([bench.solve, *options], given, keeps_output=False)

    def compiled(puzzles):
        return compile_source(bench.compilers[0], corpus.static_asserts(puzzles), rounds=1)

    def one_sum(addends, places):
        return [fresh.a_sum(bench.dice(), addends, places)]

    cases = [
        ("addends, compiled", 500, lambda size: compiled(one_sum(size + 1, 6))),
        ("places a word, compiled", 25, lambda size: compiled(one_sum(3, size))),
        ("lines of a batch", 5000,
         lambda size: solved("--count", "--batch", "-", given=as_batch(one_sum(5, 6)) * size)),
        ("solutions that `--all` lists", 2_000_000,
         lambda size: solved("--all", "--batch", "-", given=f"1???????? < {10**8 + size}")),
    ]

    def row(name, size, cost):
        size = bench.size(size)
        small, large = cost(size), cost(10 * size)
        return (name, f"{size:,} → {10 * size:,}", small.time, f"{large.seconds / small.seconds:.1f}x",
                f"{large.megabytes / small.megabytes:.1f}x")

    header = ["what grows", "size", "time before", "time", "memory"]
    table("Ten times the size", header, itertools.starmap(row, cases))


def memory(bench):
    def row(name, count, make):
        source = corpus.static_asserts(bench.fresh(count, make))
        costs = (compile_source(compiler, source, rounds=1).cost for compiler in bench.two_compilers)
        return f"{bench.size(count):,} {name}", *costs

    cases = [("sums", 100, fresh.a_sum), ("sums", 1000, fresh.a_sum), ("sums of two products", 30, fresh.a_mixture)]
    table("Many fresh puzzles in one file", ["puzzles", *bench.two_compilers], itertools.starmap(row, cases))


def dictionary(bench):
    def row(name, words, *options):
        done = run([bench.generate, "-", *options], words, rounds=1, statuses=(0, 1, STOPPED))
        return name, f"{len(done.output.splitlines()):,}", done.time, f"{done.megabytes:.0f} MB"

    english = "\n".join(bench.some(bench.english.read_text().splitlines()))
    made_up = bench.size(3_000_000)
    cases = [
        ("two words of wamerican that add up to PUZZLE: the first", english, "--result", "PUZZLE", "--limit", 1),
        ("all of them", english, "--result", "PUZZLE"),
        (f"the first ten sums of {made_up:,} made-up words", fresh.word_list(bench.dice(), made_up), "--limit", 10),
    ]
    table("Long word lists", ["run", "puzzles", "time", "memory"], itertools.starmap(row, cases))
