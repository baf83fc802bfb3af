#!/usr/bin/env python3
"""Has a tool read all the C++ of the project, without building it.

usage: read_sources.py FOLDER TOOL GENERATED [SOURCE_FOLDER...]

TOOL is a Clang or a clang-tidy. Each file gets the flags that it has in FOLDER, a build that is set up for Clang.
GENERATED holds the sources that a build makes.

Reading the standard library, doctest and our headers takes longer than reading a test, so the files of one folder
are first joined into one. If that has a fault, which may only be a clash of names, each file is judged alone.
"""

import collections
import concurrent.futures
import dataclasses
import json
import os
import pathlib
import re
import shlex
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parents[1]
HEADER = re.compile(r'^#include (<[^>]+>|"[^"]+\.hpp").*\n', re.MULTILINE)


@dataclasses.dataclass(frozen=True)
class Unit:
    path: pathlib.Path
    flags: tuple[str, ...]


def command_for(unit: Unit, tool: str) -> list[str]:
    if "tidy" in tool:
        return [tool, "--quiet", f"--config-file={ROOT}/.clang-tidy", str(unit.path), "--", *unit.flags, "-w"]
    return [tool, *unit.flags, "-fsyntax-only", str(unit.path)]


def targets_of(build: pathlib.Path) -> list[dict]:
    return json.loads((build / "meson-info" / "intro-targets.json").read_text(encoding="utf-8"))


def units_of(build: pathlib.Path) -> list[Unit]:
    """Every C++ file of the project, with the flags of its target if it has one."""
    known = {}
    for target in targets_of(build):
        for part in target["target_sources"]:
            for source in map(pathlib.Path, part["sources"] if part["language"] == "cpp" else []):
                known[source] = Unit(source, tuple(part["parameters"]))
    plain = known[ROOT / "tests" / "packaging" / "consumer.cpp"]
    sources = sorted(path for folder in ["examples", "tests"] for path in (ROOT / folder).rglob("*.cpp"))
    return [known.get(path, Unit(path, (*plain.flags, f"-I{build / path.parent.relative_to(ROOT)}")))
            for path in sources]


def groups_of(units: list[Unit]) -> list[list[Unit]]:
    """The files that may be joined, with the longest work first."""
    groups = collections.defaultdict(list)
    for unit in units:
        has_own_macros = re.search(r"^#(if|define)", unit.path.read_text(encoding="utf-8"), re.MULTILINE)
        language = tuple(flag for flag in unit.flags if flag.startswith(("-f", "-Werror")))
        groups[unit.path if has_own_macros else unit.path.parent, language].append(unit)
    return sorted(groups.values(), key=lambda group: -sum(unit.path.stat().st_size for unit in group))


def joined(group: list[Unit], tool: str, build: pathlib.Path) -> Unit:
    """All the headers, then each file in a namespace of its own, unless it defines what a header declares."""
    texts = [unit.path.read_text(encoding="utf-8") for unit in group]
    whole = "".join(dict.fromkeys(f"#include {name}\n" for text in texts for name in HEADER.findall(text)))
    for number, (unit, text) in enumerate(zip(group, texts)):
        body = HEADER.sub("", text)
        is_shared = re.search(r"^namespace [\w:]+ \{", body, re.MULTILINE) or unit.path.with_suffix(".hpp").exists()
        whole += body if is_shared else f"namespace unit_{number} {{\n{body}}}\n"
    folder = group[0].path.parent
    # clang-tidy knows our files by the names of their folders.
    path = build / "joined" / folder.relative_to(ROOT) / f"{pathlib.Path(tool).name}-{group[0].path.name}"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(whole, encoding="utf-8")
    flags = dict.fromkeys(flag for unit in group for flag in unit.flags)
    return Unit(path, (*flags, f"-iquote{folder}", "-Wno-return-type"))


def faults_in(group: list[Unit], tool: str, build: pathlib.Path) -> str:
    def report(unit: Unit) -> str:
        command = command_for(unit, tool)
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        return f"{shlex.join(command)}\n{done.stdout}{done.stderr}" if done.returncode else ""

    if len(group) > 1:
        if not report(joined(group, tool, build)):
            return ""
        print(f"{group[0].path.parent.relative_to(ROOT)}: reading the files one by one", flush=True)
    return "".join(map(report, group))


def main(folder: str, tool: str, generated: str, *only: str) -> int:
    build = pathlib.Path(folder).resolve()
    units = [Unit(unit.path, (*unit.flags, f"-I{generated}")) for unit in units_of(build)
             if not only or str(unit.path.parent.relative_to(ROOT)) in only]
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        faults = "".join(pool.map(lambda group: faults_in(group, tool, build), groups_of(units)))
    print(f"{faults}{len(units)} files")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
