constexpr std::array<long long, 11> most_from(const puzzle& sum) {
  std::array<long long, 11> most{};
  for (auto i = static_cast<std::size_t>(sum.count); i-- > 0;)
    most[i] = most[i + 1] + 9 * std::max(sum.letters[i].weight, 0LL);
  return most;
}
