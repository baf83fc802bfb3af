constexpr long long last_digit(long long total, long long weight, unsigned used) {
  const long long digit = -total / weight;
  const bool is_digit = total % weight == 0 && digit >= 0 && digit <= 9;
  return is_digit && (used >> digit & 1) == 0 ? digit : -1;
}
