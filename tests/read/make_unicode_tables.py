#!/usr/bin/env python3
"""Prints include/alphametic/unicode/unicode_tables.hpp from the Unicode Character Database.

usage: make_unicode_tables.py UCD_FOLDER    (Debian's unicode-data installs it in /usr/share/unicode)
"""

import re
import sys
from pathlib import Path

OTHER, LETTER, ACCENT, SPACE, INVISIBLE = range(5)  # enum character_class
ACCENTS = {*range(0x300, 0x370), 0x3099, 0x309A}
HALF_WIDTH_KANA = range(0xFF66, 0xFFA0)
LAST_CODE = 0x10FFFF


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
        self.combining = {code: int(row[2]) for code, row in characters.items()}
        self.raised = {code for code, row in characters.items() if row[4].startswith(("<super>", "<sub>"))}
        self.parts = {
            code: [int(part, 16) for part in row[4].removeprefix("<narrow>").split()]
            for code, row in characters.items()
            if code in HALF_WIDTH_KANA or (row[4] and row[4][0] != "<" and self.composes(code))
        }

    def composes(self, code):
        scripts = ("Latin", "Greek", "Cyrillic", "Hiragana", "Katakana")
        return code in ACCENTS or (self.category[code][0] == "L" and self.script.get(code) in scripts)

    def fold(self, code):
        if len(self.parts.get(code, ())) == 1:
            return self.fold(self.parts[code][0])
        return self.fold(self.lower[code]) if code in self.lower and code not in ACCENTS else code

    def class_of(self, code):
        category = self.category[code]
        if code in self.ignorable:
            return INVISIBLE
        if category == "Zs":
            return SPACE
        if self.fold(code) in ACCENTS:
            return ACCENT
        # The marks of other scripts are letters. A raised letter would be taken for an exponent.
        if category[0] == "M":
            return OTHER if self.script.get(code) == "Cyrillic" or 0x1AB0 <= code <= 0x20FF else LETTER
        return LETTER if category[0] == "L" and code not in self.raised else OTHER

    def width_of(self, code):
        if code in self.ignorable or self.category[code] in ("Mn", "Me") or 0x1160 <= code <= 0x11FF:
            return 0
        return 2 if code in self.wide else 1


def property_rows(data):
    orders = sorted({data.combining[code] for code in ACCENTS})
    rows, previous = [], None
    for code in range(0x80, LAST_CODE + 1):
        if data.category[code] == "Cn" and code not in data.ignorable and previous >> 8 in (LETTER, OTHER):
            continue  # an unassigned code point goes with its neighbours, which halves the table
        order = orders.index(data.combining[code]) if code in ACCENTS else 0
        facts = data.class_of(code) << 8 | data.width_of(code) << 6 | order
        if facts != previous:
            rows.append((code << 11 | facts,))
        previous = facts
    return rows


def folding_rows(data):
    runs = []  # [first, last, stride, distance]
    for code in sorted({*data.lower, *data.parts}):
        distance = data.fold(code) - code
        if distance == 0:
            continue
        if runs and runs[-1][3] == distance and code - runs[-1][1] in ((runs[-1][2],) if runs[-1][2] else (1, 2)):
            runs[-1][1:3] = code, code - runs[-1][1]
        else:
            runs.append([code, code, 0, distance])
    return [(first << 11 | (last - first) << 1 | (stride == 2), first + distance) for first, last, stride, distance in runs]


def compositions(data):
    pairs = ((code, parts) for code, parts in data.parts.items() if len(parts) == 2 and code not in ACCENTS)
    return {data.fold(base) << 16 | accent: data.fold(code) for code, (base, accent) in pairs}


def table(name, comment, rows):
    cells = [f"\\x{cell:x}" for row in rows for cell in row]
    lines = re.findall(r".{1,112}(?=\\|$)", "".join(cells))
    literal = "\n".join(f'    U"{line}"' for line in lines)
    return f"// {comment}\ninline constexpr unicode_table {name}{{\n{literal},\n    {len(rows)}, {len(rows[0])}}};\n"


def main():
    data = Database(Path(sys.argv[1]))
    composed = compositions(data)
    print(f"""// Generated by tests/read/make_unicode_tables.py from the Unicode Character Database {data.version},
// copyright Unicode, Inc., under the Unicode licence (https://www.unicode.org/license.txt).
#pragma once

namespace alphametic::detail {{

// Rows in ascending order. They are string literals, which cost a compiler almost nothing.
struct unicode_table {{
  const char32_t* cells;
  int rows;
  int row_size;
}};

// clang-format off""")
    print(table("character_ranges", "first code << 11 | class << 8 | width << 6 | order among accents", property_rows(data)))
    print(table("folding_runs", "first code << 11 | length << 1 | every other one; the first, folded", folding_rows(data)))
    print(table("compositions", "letter << 16 | accent; the accented letter", sorted(composed.items())))
    print(table("decompositions", "accented letter; letter << 16 | accent", sorted((b, a) for a, b in composed.items())), end="")
    print("// clang-format on\n\n}  // namespace alphametic::detail")


if __name__ == "__main__":
    main()
