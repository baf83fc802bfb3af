constexpr int count_nodes(int letters, int leading) {
  int nodes = 0;
  for (int depth = 0, level = 1; depth < letters; ++depth) {
    level *= (depth < leading ? 9 : 10) - depth;
    nodes += level;
  }
  return nodes;
}
