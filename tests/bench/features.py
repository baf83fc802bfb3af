"""What each feature beyond solving costs: questions, embedding, explaining and setting."""

import itertools
import pathlib

import fresh
from measure import (MAIN_HEADER, STOPPED, as_batch, build, by_command, compile_alone, compile_source, corpus, duration,
                     label, run, spread, table)

SEND = '"SEND + MORE = MONEY"'
# A name, the function, its arguments, and a claim about what it returns.
CALLS = [
    ("`solve`", "solve", SEND, '{}["MONEY"] == 10652'),
    ("`solve`, then `letters`", "solve", SEND, "{}.letters().size() == 8"),
    ("`solve`, then `words`", "solve", SEND, "{}.words().size() == 3"),
    ("`solve`, then `spell`", "solve", SEND, '{}.spell("9567") == "SEND"'),
    ("`value`", "value", '"ABA * CD = CDCD", "A + B"', "{} == 1"),
    ("`values`", "values", '"TWO + TWO = FOUR", "FOUR"', "{}.size() == 7"),
    ("`maximum`", "maximum", '"SEND + MOST = MONEY", "MONEY"', '{}["MONEY"] == 10876'),
    ("`grade`", "grade", SEND, "{} == alphametic::difficulty::easy"),
    ("`hint`", "hint", SEND, "{}.text().size() > 0"),
    ("`explain`", "explain", SEND, "{}.text().size() > 0"),
]
EXPLAINING = ["grade", "hint", "explain"]
EXPLAIN_HEADER = "#include <alphametic/explain.hpp>\n"
TIMER = """#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
void measure(auto holds) {
  std::chrono::duration<double> best{1e9};
  for (int round = 0; round < 200; ++round) {
    const auto start = std::chrono::steady_clock::now();
    if (!holds()) std::abort();
    best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
  }
  std::printf("%.9f\\n", best.count());
}
const char* unknown(const char* text) {
  const char* volatile hidden = text;
  return hidden;
}
"""


def questions(bench):
    def row(puzzle):
        compiled = (compile_alone(compiler, puzzle).cost for compiler in bench.compilers)
        return label(puzzle), by_command(bench, puzzle).time, *compiled

    own = corpus.Puzzle("", "ABCDEFGHI % 11 = 0", "question", 1, options=["--max", "ABCDEFGHI"], values=["987652413"])
    puzzles = bench.some([own] + (corpus.questions(bench.corpus) if bench.corpus else []))
    table("Questions", ["puzzle", "the command", *bench.compilers], map(row, puzzles))


def calls(bench):
    def at_run_time(function, arguments, claim):
        first, *rest = arguments.split('", "')
        call = f"alphametic::{function}(unknown({first}" + (f'"), "{rest[0]})' if rest else "))")
        return f"measure([] {{ return {claim.format(call if function in EXPLAINING else f'(*{call})')}; }});\n"

    def compiled(compiler, function, arguments, claim):
        header = MAIN_HEADER + EXPLAIN_HEADER * (function in EXPLAINING)
        source = f"{header}static_assert({claim.format(f'alphametic::{function}<{arguments}>()')});\n"
        return compile_source(compiler, source, rounds=bench.size(2)).time

    source = pathlib.Path(bench.scratch, "calls.cpp")
    body = "".join(at_run_time(*call[1:]) for call in CALLS)
    source.write_text(f"{MAIN_HEADER}{EXPLAIN_HEADER}{TIMER}int main() {{\n{body}}}\n")
    seconds = map(float, run([build(source, bench.scratch)], rounds=1).output.split())
    rows = ((name, duration(taken), *(compiled(compiler, *call) for compiler in bench.two_compilers))
            for (name, *call), taken in zip(CALLS, seconds))
    table("Each call at run time, and compiled with its includes", ["call", "run time", *bench.two_compilers], rows)


def tables(bench):
    def row(name, source):
        return name, *(compile_source(compiler, source, rounds=1).cost for compiler in bench.two_compilers)

    made = bench.fresh(3000, fresh.a_sum)
    counts = run([bench.solve, "--count", "--batch", "-"], as_batch(made), rounds=1).output.split()
    sums = corpus.lines(bench.corpus, "sums.txt") if bench.corpus else [p for p, n in zip(made, counts) if n == "1"]
    many = sums[: bench.size(1000)]
    short = [each for each in sums if len(each.text) <= 40][: bench.size(100)]
    one_by_one = "".join(f"alphametic::solve<{corpus.literal(each.text)}>(),\n" for each in many)
    grades = "".join(f"alphametic::grade<{corpus.literal(each.text)}>(),\n" for each in short)
    cases = [
        (f"{len(many):,} sums by `solve_each`",
         f"{MAIN_HEADER}constexpr auto all = alphametic::solve_each<{corpus.literal(as_batch(many))}>();\n"),
        ("the same, one by one", f"{MAIN_HEADER}constexpr alphametic::solution_view all[] = {{{one_by_one}}};\n"),
        (f"{len(short)} grades of short sums",
         f"{MAIN_HEADER}{EXPLAIN_HEADER}constexpr alphametic::difficulty all[] = {{{grades}}};\n"),
    ]
    table("Tables of constants", ["table", *bench.two_compilers], itertools.starmap(row, cases))


def explain(bench):
    def row(name, puzzles):
        runs = [[by_command(bench, each, option, rounds=1) for each in puzzles] for option in ["--explain", "--hint"]]
        proved = sum(each.status == 0 for each in runs[0])
        cells = (cell for some in runs for cell in spread([each.seconds for each in some]))
        return name, f"{proved} of {len(puzzles)}", *cells

    lists = [
        ("fresh sums of two words", bench.fresh(40, fresh.a_sum, 2, 5)),
        ("fresh sums of ten words", bench.fresh(40, fresh.a_sum, 10, 7)),
        ("fresh multiplications, 3 by 2", bench.fresh(20, fresh.a_multiplication, 3, 2, 0.4)),
        ("fresh multiplications, 6 by 4", bench.fresh(10, fresh.a_multiplication, 6, 4, 0.4)),
        ("fresh divisions, 3 by 3", bench.fresh(20, fresh.a_division, 3, 3, 0.4)),
    ]
    if bench.corpus:
        lists.append(("sums.txt", bench.some(corpus.lines(bench.corpus, "sums.txt")[::50])))
    header = ["puzzles", "proved", "`--explain`: median", "worst", "`--hint`: median", "worst"]
    table("Explaining, with the start of the command", header, itertools.starmap(row, lists))


def setting(bench):
    def row(given, *options):
        done = run([bench.generate, *options], given, statuses=(0, 1, 3, STOPPED), limit=20)
        words = f", {len(given.split()):,} English words" if given else ""
        return f"`{' '.join(options).removeprefix('- ')}`{words}", done.time

    def arithmetic(places, rows):
        dice = bench.dice()
        a, b = fresh.number(dice, places), fresh.number(dice, rows)
        return [("", "--from", f"{a} * {b}"), ("", "--from", f"{a * b} / {a}")]

    cases = [("", "--from", "10020316 / 124"), ("", "--from", "10020316 / 124", "--key", "BLACKHORSE")]
    cases += [case for size in [(3, 2), (6, 4), (12, 8)] for case in arithmetic(*size)]
    cases += [(bench.english_words(bench.size(count) + 9), "-", kind, "--long", "--limit", "100")
              for count in [200, 2000] for kind in ["--products", "--quotients"]]
    table("Setting puzzles", ["`alphametic-generate`", "time"], itertools.starmap(row, bench.some(cases)))
