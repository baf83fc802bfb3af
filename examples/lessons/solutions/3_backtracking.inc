constexpr int digit_sum_of_numbers_below(int end) {
  int total = 0;
  for (int number = 0; number < end; ++number) total += number % 10 + number / 10 % 10 + number / 100;
  return total;
}
