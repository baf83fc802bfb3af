#!/usr/bin/env python3
"""Checks counts and answers against a folder of published puzzles. It times nothing."""

import argparse
import collections
import concurrent.futures
import json
import os
import pathlib
import re
import subprocess
import sys
import tempfile

import corpus

SAMPLE_PER_KIND = 3
DRAWINGS_TO_COMPILE = ["feynman.txt", "lonely_8.txt", "prime_digits.txt", "enigma_226.txt", "eight_two_base14.txt"]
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


def files(settings, puzzles):
    for puzzle in puzzles:
        path = settings.corpus / puzzle.kind / puzzle.name
        printed = output_of([settings.commands / "alphametic", "--json", "--file", path, *puzzle.options])
        report = json.loads(printed or "{}")
        is_right = report.get("count") == puzzle.count and shows_answer(puzzle, report["solutions"][0]["text"])
        yield puzzle.name, None if is_right else f"expected {puzzle.count} {puzzle.answer}, got {printed}"


def check_table(settings):
    return batches(settings, [puzzle for puzzle in corpus.table(settings.corpus) if puzzle.tier != "hard"])


def check_sums(settings):
    return batches(settings, corpus.lines(settings.corpus, "sums.txt"))


def check_products(settings):
    return batches(settings, corpus.lines(settings.corpus, "products.txt"))


def check_typed(settings):
    return files(settings, corpus.typed(settings.corpus))


def check_drawn(settings):
    return files(settings, [puzzle for puzzle in corpus.drawn(settings.corpus) if puzzle.count is not None])


def check_generated(settings):
    for name, addends, published in WORD_LISTS:
        words = settings.corpus / "words" / name
        found = output_of([settings.commands / "alphametic-generate", words, "--addends", addends]).splitlines()
        is_right = len(found) == len(set(found)) == published
        yield name, None if is_right else f"{len(found)} puzzles, {len(set(found))} different, not {published}"
        yield from batches(settings, [corpus.Puzzle(name, text, "sum", 1) for text in found])


def check_literals(settings):
    puzzles = corpus.typed(settings.corpus)
    source = "#include <alphametic/alphametic.hpp>\n#include <alphametic/print.hpp>\n#include <iostream>\nint main() {\n"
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
    samples = [every[:: -(-len(every) // SAMPLE_PER_KIND)] for every in by_kind.values()]
    samples.append([puzzle for puzzle in corpus.drawn(settings.corpus) if puzzle.name in DRAWINGS_TO_COMPILE])
    command = corpus.compile_command(settings.compiler, "-fsyntax-only")
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        compiled = pool.map(lambda sample: run(command, corpus.static_asserts(sample)), samples)
    for sample, done in zip(samples, compiled):
        yield f"a sample of {sample[0].kind}", done.stderr.decode()[:3000] if done.returncode else None


CHECKS = {name.removeprefix("check_"): check for name, check in globals().items() if name.startswith("check_")}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=pathlib.Path, help="the folder with puzzles.tsv")
    parser.add_argument("checks", nargs="*", metavar="check", help=f"any of {', '.join(CHECKS)}; all by default")
    parser.add_argument("--commands", type=pathlib.Path, default=corpus.INCLUDE.parent / "build")
    parser.add_argument("--compiler", default="c++")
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
