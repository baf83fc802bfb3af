#!/usr/bin/env python3
"""Has a tool read all the C++ of the project, without building it.

usage: read_sources.py FOLDER TOOL GENERATED [SOURCE_FOLDER...]

TOOL is a Clang or a clang-tidy. Each file gets the flags that it has in FOLDER, a build that is set up for Clang.
GENERATED holds the sources that a build makes.

Reading the standard library, doctest and our headers takes far longer than reading a test, so files are first joined
into a few. If one of those has a fault, which may only be a clash of names, each of its folders is tried, and then
each file.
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
OTHERS_HEADER = re.compile(r"^#include <[^>]+>.*\n", re.MULTILINE)
OWN_HEADER = re.compile(r'^#include "([^"]+\.hpp)".*\n', re.MULTILINE)
# What would change its meaning in another file, or inside a namespace.
UNMOVABLE = re.compile(
    r"^(#(if|define)(?s:.*)^#include <|#include <CLI/|namespace (alphametic|std)\b)", re.MULTILINE)
JOINED_FILES = 2


@dataclasses.dataclass(frozen=True)
class Unit:
    path: pathlib.Path
    flags: tuple[str, ...]


def command_for(unit: Unit, tool: str) -> list[str]:
    if "tidy" in tool:
        return [tool, "--quiet", f"--config-file={ROOT}/.clang-tidy", str(unit.path), "--", *unit.flags]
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


def by_folder(units: list[Unit]) -> list[list[Unit]]:
    folders = collections.defaultdict(list)
    for unit in units:
        folders[unit.path.parent].append(unit)
    return list(folders.values())


def groups_of(units: list[Unit]) -> list[list[Unit]]:
    """The files that are read together, the longest work first."""
    def is_movable(unit: Unit) -> bool:
        has_own_limit = any(flag.startswith("-fconstexpr") for flag in unit.flags)
        return "-Werror" in unit.flags and not has_own_limit and not UNMOVABLE.search(unit.path.read_text("utf-8"))

    groups: list[list[Unit]] = [[] for _ in range(JOINED_FILES)]
    for folder in sorted(by_folder(list(filter(is_movable, units))), key=len, reverse=True):
        min(groups, key=len).extend(folder)
    return list(filter(None, groups)) + [[unit] for unit in units if not is_movable(unit)]


def own_headers_of(path: pathlib.Path, seen: set[pathlib.Path], flags: tuple[str, ...]) -> str:
    """The text of the tests' and examples' headers that it reaches, and that are not yet seen."""
    text = ""
    folders = [path.parent, *(pathlib.Path(flag[2:]) for flag in flags if flag.startswith("-I"))]
    for name in OWN_HEADER.findall(path.read_text("utf-8")):
        header = next((folder / name).resolve() for folder in folders if (folder / name).exists())
        if header not in seen:
            seen.add(header)
            text += own_headers_of(header, seen, flags) + header.read_text("utf-8").replace("#pragma once", "")
    return text


def joined(group: list[Unit], path: pathlib.Path) -> Unit:
    """A namespace for each folder. In it each file has its own, unless it defines what a header declares."""
    text = ""
    for number, folder in enumerate(by_folder(group)):
        seen: set[pathlib.Path] = set()
        text += f"namespace folder_{number} {{\n" + "".join(own_headers_of(u.path, seen, u.flags) for u in folder)
        for index, unit in enumerate(folder):
            body = unit.path.read_text("utf-8")
            is_shared = re.search(r"^namespace [\w:]+ \{", body, re.MULTILINE) or unit.path.with_suffix(".hpp") in seen
            text += body if is_shared else f"namespace file_{index} {{\n{body}}}\n"
            text += "".join(f"#undef {name}\n" for name in re.findall(r"^#define (\w+)", body, re.MULTILINE))
        text += "}\n"
    headers = "".join(dict.fromkeys(OTHERS_HEADER.findall(text)))
    path.write_text(headers + OWN_HEADER.sub("", OTHERS_HEADER.sub("", text)), encoding="utf-8")
    flags = [flag for unit in group for flag in [*unit.flags, f"-iquote{unit.path.parent}"] if flag[:2] != "-f"]
    # A main() in a namespace is an ordinary function, and a header's constants now stand in the main file.
    return Unit(path, (*dict.fromkeys(flags), "-Wno-return-type", "-Wno-unused-const-variable"))


def faults_in(group: list[Unit], tool: str, build: pathlib.Path) -> str:
    name = "-".join([pathlib.Path(tool).name, str(len(group)), *group[0].path.relative_to(ROOT).parts])
    command = command_for(joined(group, build / name) if len(group) > 1 else group[0], tool)
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode == 0:
        return ""
    if len(group) == 1:
        return f"{shlex.join(command)}\n{done.stdout}{done.stderr}"
    # A fault in the library would be found again in every file.
    errors = re.findall(r"^(\S+?):\d+:\d+: error", done.stdout + done.stderr, re.MULTILINE)
    if "tidy" in tool and errors and all("include/alphametic/" in place for place in errors):
        return done.stdout
    print(f"{name} has a fault, so its parts are read one by one", flush=True)
    folders = by_folder(group)
    return "".join(faults_in(part, tool, build) for part in (folders if len(folders) > 1 else [[u] for u in group]))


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
