constexpr fault try_to_solve(std::string_view text, answer& digits) {
  const puzzle sum = read(text);
  const plan order = make_plan(sum);
  search state{.level = order.levels == 0 || order.levels > 10 ? -1 : 0};
  while (!state.is_done()) state = take_turn(state, order);
  digits = state.latest;
  return fault_in(sum, state);
}
