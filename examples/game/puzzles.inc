R"(
# From easy to hard. A puzzle that does not have exactly one solution fails the build.
TO + GO = OUT
I + BB = ILL
SEND + MORE = MONEY
USA + USSR = PEACE
FORTY + TEN + TEN = SIXTY
CROSS + ROADS = DANGER
)"
