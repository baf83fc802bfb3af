#!/usr/bin/env python3
"""Checks counts and answers against a folder of published puzzles. It times nothing."""

import argparse
import collections
import concurrent.futures
import json
import os
import pathlib
import re
import shlex
import subprocess
import sys
import tempfile

import corpus

SAMPLE_PER_KIND = 3
PUZZLES_PER_FILE = 10
DRAWINGS_TO_COMPILE = ["feynman.txt", "lonely_8.txt", "prime_digits.txt", "enigma_226.txt", "eight_two_base14.txt",
                       "6x4_1.txt", "10x8_1.txt", "giant.txt"]
MOST_PLACES_TO_EXPLAIN = 40
WORD_LISTS = [("greek.txt", "2-8", 593), ("colours.txt", "2-6", 947)]


def run(command, text=""):
    return subprocess.run(command, input=text.encode(), capture_output=True, timeout=600, check=False)


def output_of(command, text=""):
    done = run(command, text)
    sys.stderr.buffer.write(done.stderr)
    return done.stdout.decode()


def shows_answer(puzzle, printed):
    """Whether each number of the published answer is in the output, where its digits may be spaced out."""
    whole = re.findall(r"\d+", printed) + re.findall(r"\d+", printed.replace(" ", ""))
    return set(re.findall(r"\d+", puzzle.answer)) <= set(whole)


# Each check yields (what was checked, what was wrong or None).


def batches(settings, puzzles):
    by_options = collections.defaultdict(list)
    for puzzle in puzzles:
        by_options[tuple(puzzle.options)].append(puzzle)
    for options, batch in by_options.items():
        command = [settings.commands / "alphametic", "--count", "--batch", "-", *options]
        counts = output_of(command, "".join(puzzle.text + "\n" for puzzle in batch)).splitlines()
        counts += ["nothing"] * (len(batch) - len(counts))
        for puzzle, count in zip(batch, counts):
            yield puzzle.name, None if count == str(puzzle.count) else f"{count}, not {puzzle.count}: {puzzle.text}"


def report_on(settings, puzzle, *options):
    command = [settings.commands / "alphametic", "--json", "--file", "-", *puzzle.options, *options]
    return json.loads(output_of(command, puzzle.text) or "{}")


def singly(settings, puzzles):
    for puzzle in puzzles:
        report = report_on(settings, puzzle)
        is_right = report.get("count") == puzzle.count and puzzle.values in ([], report.get("values"))
        if is_right and puzzle.answer:
            is_right = shows_answer(puzzle, report["solutions"][0]["text"])
        if puzzle.may_be_refused and report.get("error", {}).get("kind") == "syntax":
            is_right = True
        yield puzzle.name, None if is_right else f"expected {puzzle.count} {puzzle.answer}{puzzle.values}, got {report}"


def check_table(settings):
    return batches(settings, [puzzle for puzzle in corpus.table(settings.corpus) if puzzle.tier != "hard"])


def check_sums(settings):
    return batches(settings, corpus.lines(settings.corpus, "sums.txt"))


def check_products(settings):
    return batches(settings, corpus.lines(settings.corpus, "products.txt"))


def check_typed(settings):
    return singly(settings, corpus.typed(settings.corpus))


def check_drawn(settings):
    return singly(settings, [puzzle for puzzle in corpus.drawn(settings.corpus) if puzzle.count is not None])


def check_pasted(settings):
    return singly(settings, corpus.pasted(settings.corpus))


def check_questions(settings):
    return singly(settings, corpus.questions(settings.corpus))


def check_cliffs(settings):
    return singly(settings, corpus.cliffs(settings.corpus))


def check_skeletons(settings):
    return singly(settings, corpus.skeletons(settings.corpus))


def check_mixtures(settings):
    """The counts are those of the yardstick beside the corpus, which shares nothing with the library."""
    with tempfile.TemporaryDirectory() as scratch:
        yardstick = pathlib.Path(scratch, "columns")
        source = settings.corpus.resolve().parent / "baseline" / "columns.cpp"
        output_of([*shlex.split(settings.compiler), "-std=c++20", "-O2", source, "-o", yardstick])
        for puzzles in corpus.mixtures(settings.corpus):
            counts = output_of([yardstick, puzzles[0].option("--base")], "".join(each.text + "\n" for each in puzzles))
            for puzzle, count in zip(puzzles, counts.split(), strict=True):
                puzzle.count = int(count)
            yield from batches(settings, puzzles)


def check_explained(settings):
    for puzzle in corpus.drawn(settings.corpus):
        rows = re.sub(r"(?m)^\s*(#\s.*|[x×]\s)", "", puzzle.text)
        if puzzle.count and len(re.findall(r"[^\W\d_]|[*?□]", rows)) <= MOST_PLACES_TO_EXPLAIN:
            outcome = report_on(settings, puzzle, "--explain").get("outcome")
            yield puzzle.name, None if outcome == ("solved" if puzzle.count == 1 else "ambiguous") else str(outcome)


def check_generated(settings):
    for name, addends, published in WORD_LISTS:
        words = settings.corpus / "words" / name
        found = output_of([settings.commands / "alphametic-generate", words, "--addends", addends]).splitlines()
        is_right = len(found) == len(set(found)) == published
        yield name, None if is_right else f"{len(found)} puzzles, {len(set(found))} different, not {published}"
        yield from batches(settings, [corpus.Puzzle(name, text, "sum", 1) for text in found])


def check_literals(settings):
    puzzles = corpus.typed(settings.corpus)
    source = "#include <alphametic/alphametic.hpp>\n#include <alphametic/print.hpp>\n#include <iostream>\n"
    source += "int main() {\n"
    for puzzle in puzzles:
        source += f"{{ constexpr auto answer = alphametic::solve<{corpus.template_arguments(puzzle)}>();\n"
        source += "  std::cout << answer << '\\f'; }\n"
    with tempfile.TemporaryDirectory() as scratch:
        program = pathlib.Path(scratch, "typed")
        output_of(corpus.compile_command(settings.compiler, "-o", program), source + "}\n")
        answers = output_of([program]).split("\f") if program.exists() else []
    for puzzle, printed in zip(puzzles, answers + ["nothing"] * len(puzzles)):
        yield puzzle.name, None if shows_answer(puzzle, printed) else printed


def check_static_asserts(settings):
    by_kind = collections.defaultdict(list)
    for puzzle in corpus.table(settings.corpus):
        if puzzle.tier == "compile":
            by_kind[puzzle.kind].append(puzzle)
    for name in ["sums.txt", "products.txt"]:
        by_kind[name] = corpus.lines(settings.corpus, name)
    by_kind["questions"] = corpus.questions(settings.corpus)
    by_kind["mixtures"] = corpus.mixtures(settings.corpus)[0]
    sample = [puzzle for every in by_kind.values() for puzzle in every[:: -(-len(every) // SAMPLE_PER_KIND)]]
    sample += [puzzle for puzzle in corpus.drawn(settings.corpus) if puzzle.name in DRAWINGS_TO_COMPILE]
    sample += [puzzle for puzzle in corpus.skeletons(settings.corpus) if puzzle.name in DRAWINGS_TO_COMPILE]
    sample += [puzzle for puzzle in corpus.cliffs(settings.corpus) if puzzle.tier == "compile"]
    sample += [puzzle for puzzle in corpus.pasted(settings.corpus) if not puzzle.may_be_refused]
    share, shares = map(int, settings.share.split("/"))
    sample = sample[share - 1:: shares]
    # GCC's memory adds up over the puzzles of a file.
    files = [sample[first: first + PUZZLES_PER_FILE] for first in range(0, len(sample), PUZZLES_PER_FILE)]
    command = corpus.compile_command(settings.compiler, "-fsyntax-only")
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        compiled = pool.map(lambda puzzles: run(command, corpus.static_asserts(puzzles)), files)
    for puzzles, done in zip(files, compiled):
        yield f"{puzzles[0].name} to {puzzles[-1].name}", done.stderr.decode()[:3000] if done.returncode else None


CHECKS = {name.removeprefix("check_"): check for name, check in globals().items() if name.startswith("check_")}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=pathlib.Path, help="the folder with puzzles.tsv")
    parser.add_argument("checks", nargs="*", metavar="check", help=f"any of {', '.join(CHECKS)}; all by default")
    parser.add_argument("--commands", type=pathlib.Path, default=corpus.INCLUDE.parent / "build")
    parser.add_argument("--compiler", default="c++")
    parser.add_argument("--share", default="1/1", help="2/3 compiles the second of every three static_asserts")
    settings = parser.parse_args()
    if unknown := set(settings.checks) - set(CHECKS):
        parser.error(f"no such check: {', '.join(sorted(unknown))}")

    all_right = True
    for name in settings.checks or CHECKS:
        outcomes = list(CHECKS[name](settings))
        faults = [f"{subject}: {fault}" for subject, fault in outcomes if fault is not None]
        print(*faults[:20], f"{name}: {len(outcomes) - len(faults)} of {len(outcomes)} right", sep="\n", flush=True)
        all_right = all_right and bool(outcomes) and not faults
    return 0 if all_right else 1


if __name__ == "__main__":
    sys.exit(main())
