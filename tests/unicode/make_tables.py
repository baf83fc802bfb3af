#!/usr/bin/env python3
"""Writes the tables of include/alphametic/unicode/ from the Unicode Character Database.

usage: make_tables.py UCD_FOLDER    (Debian's unicode-data installs it in /usr/share/unicode)
"""

import re
import sys
from pathlib import Path

OTHER, LETTER, ACCENT, SIGN, SPACE, INVISIBLE, STRAY_MARK = range(7)  # enum character_class
ACCENTS = {*range(0x300, 0x370), 0x3099, 0x309A}
HALF_WIDTH_KANA = range(0xFF66, 0xFFA0)
ARABIC = range(0x600, 0x700)
NOT_EQUAL = 0x2260
LAST_CODE = 0x10FFFF
HEADERS = Path(__file__).parents[2] / "include" / "alphametic" / "unicode"


def records(folder, name):
    """Yields (code point, other fields) for each code point that a file of the database names."""
    for line in (folder / name).read_text(encoding="utf-8").splitlines():
        fields = [field.strip() for field in line.partition("#")[0].split(";")]
        if fields[0]:
            first, _, last = fields[0].partition("..")
            for code in range(int(first, 16), int(last or first, 16) + 1):
                yield code, fields[1:]


class Database:
    def __init__(self, folder):
        self.version = re.search(r"\d+\.\d+\.\d+", (folder / "CaseFolding.txt").read_text(encoding="utf-8"))[0]
        self.category = {code: row[0] for code, row in records(folder, "extracted/DerivedGeneralCategory.txt")}
        self.script = {code: row[0] for code, row in records(folder, "Scripts.txt")}
        self.wide = {code for code, row in records(folder, "EastAsianWidth.txt") if row[0] in ("W", "F")}
        properties = records(folder, "DerivedCoreProperties.txt")
        self.ignorable = {code for code, row in properties if row[0] == "Default_Ignorable_Code_Point"}
        self.lower = {code: int(row[1], 16) for code, row in records(folder, "CaseFolding.txt") if row[0] in "CS"}
        characters = dict(records(folder, "UnicodeData.txt"))
        self.upper = {code: int(row[11], 16) for code, row in characters.items() if row[11]}
        self.combining = {code: int(row[2]) for code, row in characters.items()}
        self.raised = {code for code, row in characters.items() if row[4].startswith(("<super>", "<sub>"))}
        self.parts = {
            code: [int(part, 16) for part in row[4].removeprefix("<narrow>").split()]
            for code, row in characters.items()
            if code in HALF_WIDTH_KANA or (row[4] and row[4][0] != "<")
        }

    def fold(self, code):
        if len(self.parts.get(code, ())) == 1:
            return self.fold(self.parts[code][0])
        return self.fold(self.lower[code]) if code in self.lower and code not in ACCENTS else code

    def pair_in(self, code):
        """The two code points that this one stands for, or None."""
        parts = self.parts.get(code, ())
        return parts if len(parts) == 2 else None

    def class_of(self, code):
        category = self.category[code]
        if code in self.ignorable:
            return INVISIBLE
        if category == "Zs":
            return SPACE
        # Unicode discourages the four code points that stand for two marks, which others can come between.
        if self.pair_in(code) and self.combining[self.pair_in(code)[0]]:
            return STRAY_MARK
        if self.fold(code) in ACCENTS:
            return ACCENT
        if category[0] == "M":
            return SIGN if self.script[code] not in ("Cyrillic", "Inherited") or code in ARABIC else STRAY_MARK
        # A raised letter would be taken for an exponent.
        return LETTER if category[0] == "L" and code not in self.raised else OTHER

    def width_of(self, code):
        if code in self.ignorable or self.category[code] in ("Mn", "Me") or 0x1160 <= code <= 0x11FF:
            return 0
        return 2 if code in self.wide else 1

    def combining_class(self, code):
        """Its own, or that of the sign which it ends in."""
        pair = self.pair_in(self.fold(code))
        return self.combining[pair[1]] if pair and pair[1] not in ACCENTS else self.combining.get(self.fold(code), 0)


def property_rows(data):
    orders = sorted(set(data.combining.values()))
    rows, previous = [], None
    for code in range(LAST_CODE + 1):
        facts = data.class_of(code) << 8 | data.width_of(code) << 6 | orders.index(data.combining_class(code))
        if facts != previous:
            rows.append((code << 11 | facts,))
        previous = facts
    return rows


def run_rows(mapping):
    runs = []  # [first, last, stride, distance]
    for code, image in sorted(mapping.items()):
        distance = image - code
        if distance == 0:
            continue
        if runs and runs[-1][3] == distance and code - runs[-1][1] in ((runs[-1][2],) if runs[-1][2] else (1, 2)):
            runs[-1][1:3] = code, code - runs[-1][1]
        else:
            runs.append([code, code, 0, distance])
    return [(first << 11 | (last - first) << 1 | (stride == 2), first + gap) for first, last, stride, gap in runs]


def compositions(data):
    codes = [code for code in data.parts if data.pair_in(code) and data.class_of(code) in (LETTER, SIGN)]
    return sorted({(*map(data.fold, data.parts[code]), data.fold(code)) for code in [*codes, NOT_EQUAL]})


def capitals(data):
    cased = [code for code in data.lower if data.category[code] in ("Lu", "Lt")]
    # The capital that Unicode names comes before any other that folds to the same letter.
    best = sorted(cased, key=lambda code: (data.upper.get(data.fold(code)) == code, -code))
    return {data.fold(code): code for code in best if data.category[data.fold(code)] == "Ll"}


def table(name, comment, rows):
    cells = [f"\\x{cell:x}" for row in rows for cell in row]
    lines = re.findall(r".{1,112}(?=\\|$)", "".join(cells))
    literal = 'U"' + "\\\n".join(lines) + '"'  # one literal costs a compiler less than many side by side
    return f"// {comment}\ninline constexpr code_table {name}{{\n{literal},\n    {len(rows)}, {len(rows[0])}}};\n"


def write_header(name, version, tables):
    body = "\n".join(tables)
    (HEADERS / name).write_text(f"""\
// Generated by tests/unicode/make_tables.py from the Unicode Character Database {version},
// copyright Unicode, Inc., under the Unicode licence (https://www.unicode.org/license.txt).
#pragma once

#include "code_table.hpp"

namespace alphametic::detail {{

// clang-format off
{body}// clang-format on

}}  // namespace alphametic::detail
""")


def main():
    data = Database(Path(sys.argv[1]))
    composed = compositions(data)
    accented = sorted((whole, letter << 16 | accent) for letter, accent, whole in composed if accent in ACCENTS)
    folded = {code: data.fold(code) for code in {*data.lower, *data.parts}}
    write_header("character_tables.hpp", data.version, [
        table("character_ranges", "first code << 11 | class << 8 | width << 6 | order", property_rows(data)),
        table("folding_runs", "Runs, from each spelling of a code point to its folded one.", run_rows(folded)),
        table("compositions", "first; second; the two as one", composed),
        table("decompositions", "accented letter; letter << 16 | accent", accented),
    ])
    write_header("capital_table.hpp", data.version, [
        table("capital_runs", "Runs, from a folded letter to its capital.", run_rows(capitals(data))),
    ])


if __name__ == "__main__":
    main()
