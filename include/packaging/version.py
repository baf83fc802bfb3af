#!/usr/bin/env python3
"""Prints the version that core/version.hpp defines, for Meson: version.py HEADER."""

import pathlib
import re
import sys

header = pathlib.Path(sys.argv[1]).read_text(encoding="utf-8")
print(".".join(re.findall(r"#define ALPHAMETIC_VERSION_[A-Z]+ (\d+)", header)))
