#!/usr/bin/env python3
"""Measures what single statements cost in a constant evaluation, and writes the table in lesson 12."""

import pathlib
import re
import resource
import subprocess

PAGE = pathlib.Path(__file__).resolve().parents[2] / "docs" / "course" / "12_compile_time.md"
# Only this measurement raises the limits, to repeat a statement often enough to time it.
COMPILERS = {"GCC 12": ["g++-12", "-fconstexpr-ops-limit=999999999"],
             "Clang 19": ["clang++-19", "-fconstexpr-steps=999999999"]}
TURNS = 50_000
RUNS = 5
STATEMENTS = {
    "one turn of an empty loop": "",
    "an addition": "x = x + i",
    "reading a local array": "x = local[i]",
    "reading a member array": "x = member[i]",
    "reading through a pointer": "x = pointer[i]",
    "a call of a member function": "x = same(i)",
    "reading a `std::array`": "x = wrapped[i]",
}
SOURCE = """#include <array>
struct state {
  int member[250]{};
  constexpr int same(int value) const { return value; }
  constexpr int run() {
    int x = 0, local[250]{};
    std::array<int, 250> wrapped{};
    const int* pointer = member;
    for (int i = 0; i < 250; ++i) local[i] = member[i] = wrapped[i] = i;
    for (int round = 0; round < %d; ++round)
      for (int i = 0; i < 250; ++i) { %s; }
    return 1;
  }
};
static_assert(state{}.run());
"""


def seconds(compiler: list[str], source: str) -> float:
    times = []
    for _ in range(RUNS):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run([*compiler, "-std=c++20", "-w", "-fsyntax-only", "-xc++", "-"], input=source, text=True,
                       check=True)
        times.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
    return min(times)


def microseconds(compiler: list[str]) -> list[float]:
    """What the empty loop costs a turn, then what each statement adds to that."""
    no_loop = seconds(compiler, SOURCE % (0, ""))
    loops = [seconds(compiler, SOURCE % (TURNS // 250, statement)) for statement in STATEMENTS.values()]
    return [(time - (loops[0] if index else no_loop)) * 1e6 / TURNS for index, time in enumerate(loops)]


def main() -> None:
    columns = [microseconds(compiler) for compiler in COMPILERS.values()]
    lines = [f"| µs for | {' | '.join(COMPILERS)} |", "|---|" + "--:|" * len(COMPILERS)]
    lines += [f"| {name} | {' | '.join(f'{time:.1f}' for time in row)} |" for name, *row in zip(STATEMENTS, *columns)]
    table = "\n".join(lines) + "\n"
    PAGE.write_text(re.sub(r"(?s)(?<=<!-- table -->\n).*(?=<!-- end of table -->)", table, PAGE.read_text()))


if __name__ == "__main__":
    main()
