#!/usr/bin/env python3
"""Writes the whole library as one header: single_header.py OUTPUT DEPFILE."""

import pathlib
import re
import sys

LIBRARY = pathlib.Path(__file__).resolve().parents[1] / "alphametic"
OWN_INCLUDE = re.compile(r'^#include "([^"]+)".*\n', re.MULTILINE)


def expand(header, seen):
    """The header with the library's includes put in place, each the first time only."""
    if header in seen:
        return ""
    seen.append(header)
    text = header.read_text(encoding="utf-8").replace("#pragma once\n", "")
    return OWN_INCLUDE.sub(lambda match: expand((header.parent / match[1]).resolve(), seen), text)


def main(output, depfile):
    seen = []
    text = "// alphametic in one generated file. Define ALPHAMETIC_WITH_HANA first for the part that needs Boost.\n"
    text += "#ifndef ALPHAMETIC_SINGLE_HEADER\n#define ALPHAMETIC_SINGLE_HEADER\n\n"
    # Hana comes last, so that nothing which the others need falls inside its #ifdef.
    for header in sorted(LIBRARY.glob("*.hpp"), key=lambda header: (header.stem == "hana", header)):
        part = expand(header, seen)
        text += f"#ifdef ALPHAMETIC_WITH_HANA\n{part}#endif\n" if header.stem == "hana" else part
    text += "\n#endif\n"
    pathlib.Path(output).write_text(re.sub(r"\n{3,}", "\n\n", text), encoding="utf-8")
    sources = " ".join(str(path).replace(" ", "\\ ") for path in [LIBRARY, *seen])
    pathlib.Path(depfile).write_text(f"{output}: {sources}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
