#!/usr/bin/env python3
"""Checks that a stage includes only earlier ones, that the main header costs no standard header,
and that the examples and commands use only the public names."""

import pathlib
import re
import sys

ROOT = pathlib.Path(__file__).resolve().parents[2]
LIBRARY = ROOT / "include" / "alphametic"
ALWAYS = ["core", "unicode", "puzzle", "read", "verify", "plan", "search", "answer", "compile", "alphametic"]
STAGES = ALWAYS + ["puzzle.hpp", "print", "format", "hana", "explain", "generate", "tree"]
# Its portable forms stand in for compiler extensions.
MAY_USE_STANDARD = LIBRARY / "core" / "compiler.hpp"


def stage_of(header):
    """An entry point belongs with the folder of its name, unless it is listed by itself."""
    name = header.relative_to(LIBRARY).parts[0]
    return name if name in STAGES else name.removesuffix(".hpp")


def faults_in(header):
    stage = stage_of(header)
    if stage not in STAGES:
        yield "belongs to no stage"
        return
    for bracket, name in re.findall(r'^\s*#\s*include\s*([<"])([^>"]+)', header.read_text("utf-8"), re.MULTILINE):
        if bracket == '"':
            other = stage_of((header.parent / name).resolve())
            if other not in STAGES[: STAGES.index(stage) + 1]:
                yield f"includes {name}, of a later stage"
            elif stage == "verify" and other in ["plan", "search"]:
                yield f"includes {name}, but the verifier must share no code with the search"
        elif name.startswith("alphametic/"):
            yield f"includes <{name}>, but the single header needs a relative path in quotes"
        elif stage in ALWAYS and header != MAY_USE_STANDARD:
            yield f"includes <{name}>, which every user would pay for"
        elif name.startswith("boost/") and stage != "hana":
            yield f"includes <{name}>, but only the Hana header may need Boost"


def faults_in_example(source):
    code = re.sub(r"//.*", "", source.read_text("utf-8"))
    if re.search(r"\bdetail\s*::|::\s*detail\b", code):
        yield "names the namespace detail"
    for name in re.findall(r"#include <(alphametic/\w+/[^>]+)>", code):
        yield f"includes <{name}>, which is no entry point"


def main():
    headers = sorted(LIBRARY.rglob("*.hpp"))
    faults = [f"{header.relative_to(LIBRARY)} {fault}" for header in headers for fault in faults_in(header)]
    examples = sorted((ROOT / "examples").rglob("*.[ch]pp"))
    faults += [f"{source.relative_to(ROOT)} {fault}" for source in examples for fault in faults_in_example(source)]
    print(*faults, f"{len(headers)} headers, {len(examples)} examples, {len(faults)} faults", sep="\n")
    return 1 if faults or not headers or not examples else 0


if __name__ == "__main__":
    sys.exit(main())
