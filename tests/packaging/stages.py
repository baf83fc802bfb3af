#!/usr/bin/env python3
"""Checks that a stage includes only earlier ones, and that the main header costs no standard header."""

import pathlib
import re
import sys

LIBRARY = pathlib.Path(__file__).resolve().parents[2] / "include" / "alphametic"
ALWAYS = ["core", "unicode", "puzzle", "read", "verify", "plan", "search", "answer", "compile", "alphametic"]
STAGES = ALWAYS + ["print", "hana", "explain", "generate", "tree"]
# Its portable forms stand in for compiler extensions.
MAY_USE_STANDARD = LIBRARY / "core" / "compiler.hpp"


def stage_of(header):
    return header.relative_to(LIBRARY).parts[0].removesuffix(".hpp")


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


def main():
    headers = sorted(LIBRARY.rglob("*.hpp"))
    faults = [f"{header.relative_to(LIBRARY)} {fault}" for header in headers for fault in faults_in(header)]
    print(*faults, f"{len(headers)} headers, {len(faults)} faults", sep="\n")
    return 1 if faults or not headers else 0


if __name__ == "__main__":
    sys.exit(main())
