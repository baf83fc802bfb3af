#!/usr/bin/env python3
"""Runs each lesson's search on the same puzzles, and writes the table and the plot in docs/course/."""

import argparse
import pathlib
import platform
import re
import resource
import subprocess
import tempfile

LESSONS = pathlib.Path(__file__).resolve().parent
COURSE = LESSONS.parents[1] / "docs" / "course"
PUZZLES = ["I + BB = ILL", "BASE + BALL = GAMES", "ABCD + EFG = AHIJ"]
RUNS = 3

# The row's name, its lesson, the search as the compiler runs it, and as a program does.
BY_HAND = 'solve({{"{letters}", "{words[0]}", "{words[1]}", "{words[2]}"}})'
ROWS = [
    ("1 every guess", "1_every_guess", None, BY_HAND),
    ("2 constexpr", "2_constexpr", BY_HAND, BY_HAND),
    ("3 backtracking", "3_backtracking", BY_HAND, BY_HAND),
    ("4 literal", "4_literal", *['[] {{ search s{{parse("{text}")}}; s.extend(0, 0); return s.found; }}()'] * 2),
    ("5 columns", "5_pruning", *['solve_by_columns("{text}")'] * 2),
    ("5 bounds", "5_pruning", *['solve_by_bounds("{text}")'] * 2),
    ("6 errors", "6_errors", *['try_to_solve("{text}").found'] * 2),
    ("7 resuming", "7_resuming", 'solve<"{text}">()', 'run({{parse("{text}")}}, 1 << 30).found'),
    ("8 Hana", "8_hana", 'solved<"{text}">.found', '[] {{ search s{{parse("{text}")}}; s.extend(0, 0, 0); return s.found; }}()'),
]

PLOT = """
set terminal svg size 960,640 font "sans,13" background "white"
set multiplot layout 2,1
set style data histograms
set style fill solid 0.85 noborder
set linetype 1 lc "#9ecae1"; set linetype 2 lc "#3182bd"; set linetype 3 lc "#e6550d"
set datafile separator "\\t"
set border 3; set tics nomirror; set grid ytics; set lmargin 11; set xrange [-0.6:8.6]; set xtics font ",11" scale 0
set key above horizontal reverse Left
set logscale y; set yrange [10:*]; set format y "%.0s%c"; set ylabel "nodes"
plot for [i=2:4] $rows using i:xtic(1) title columnhead
unset key; unset logscale; set yrange [0:*]; set format y "%g"; set ylabel "seconds to compile"
set title "A cross: the compiler stopped at its limit"
plot for [i=5:7] $rows using i:xtic(1) title columnhead, \\
     for [i=5:7] $rows every ::1 using ($0 + (i - 6) / 5.0):(column(i) == 0 ? 0.07 : NaN) with points pt 2 lw 2 lc i - 4
"""


def spelt_out(search, text):
    words = re.findall(r"\w+", text)
    return search.format(text=text, words=words, letters="".join(dict.fromkeys("".join(words))))


def compile_lesson(compiler, lesson, ending, *flags):
    """Compiles the lesson with `ending` in place of its examples. Returns the CPU time, or 0 at the compiler's limit."""
    source = (LESSONS / f"{lesson}.cpp").read_text().partition("// Try it.")[0] + ending
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run([compiler, "-std=c++20", f"-I{LESSONS}", "-xc++", "-", *flags], input=source, capture_output=True, text=True)
    if re.search("exceeds limit|maximum step limit", done.stderr):
        return 0
    if done.returncode:
        raise SystemExit(done.stderr)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def count_nodes(compiler, lesson, search):
    prints = "".join(f'std::printf("%d\\n", {spelt_out(search, text)}.nodes);' for text in PUZZLES)
    with tempfile.TemporaryDirectory() as scratch:
        compile_lesson(compiler, lesson, f"int main() {{ {prints} }}", "-O1", "-o", f"{scratch}/nodes")
        return [int(line) for line in subprocess.check_output([f"{scratch}/nodes"]).split()]


def compile_time(compiler, lesson, search, text):
    ending = f"static_assert({spelt_out(search, text)}.nodes > 0);" if search else ""
    first = compile_lesson(compiler, lesson, ending, "-fsyntax-only")
    return first and min(first, *(compile_lesson(compiler, lesson, ending, "-fsyntax-only") for _ in range(RUNS - 1)))


def write_table(compiler, rows):
    version = subprocess.check_output([compiler, "--version"], text=True).splitlines()[0]
    lines = ["| lesson | " + " | ".join(f"{text}: nodes | seconds" for text in PUZZLES) + " |"]
    lines.append("|---|" + "--:|" * 2 * len(PUZZLES))
    for name, nodes, times in rows:
        cells = [f"{count:,} | {f'{time:.2f}' if time else 'limit'}" for count, time in zip(nodes, times)]
        lines.append(f"| {name} | {' | '.join(cells)} |")
    lines.append(f"\nCPU time of `-fsyntax-only`, least of {RUNS} runs, with {version} on {platform.machine()}.")
    page = COURSE / "README.md"
    page.write_text(re.sub(r"(?s)(?<=<!-- table -->\n).*(?=<!-- end of table -->)", "\n".join(lines) + "\n", page.read_text()))


def write_plot(rows):
    table = [["lesson", *PUZZLES, *PUZZLES]] + [[name, *nodes, *times] for name, nodes, times in rows]
    data = "$rows << END\n" + "".join("\t".join(map(str, row)) + "\n" for row in table) + "END\n"
    (COURSE / "lessons.svg").write_text(subprocess.check_output(["gnuplot"], input=data + PLOT, text=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("compiler", nargs="?", default="clang++-19")
    compiler = parser.parse_args().compiler
    rows = [
        (name, count_nodes(compiler, lesson, running), [compile_time(compiler, lesson, compiling, text) for text in PUZZLES])
        for name, lesson, compiling, running in ROWS
    ]
    write_table(compiler, rows)
    write_plot(rows)


if __name__ == "__main__":
    main()
