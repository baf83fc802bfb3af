// Makes the mistake that its argument names, at run time and without exceptions.
#include <alphametic/alphametic.hpp>

int main(int /*count*/, char** arguments) {
  const alphametic::text_view mistake = arguments[1];
  constexpr auto answer = alphametic::solve<"SEND + MORE = MONEY">();
  if (mistake == "letter") return answer['X'];
  if (mistake == "escape") return answer["\x1b[2J"] > 0 ? 0 : 1;
  if (mistake == "digits") return answer.digits_of("SENT").chars[0];
  if (mistake == "value") return answer["MONEYMONEYMONEYMONEYMONEY"] > 0 ? 0 : 1;
  if (mistake == "index") return (*alphametic::solve_all("A + B = A"))[9]['A'];
  if (mistake == "result") return (*alphametic::solve("A + B = A"))['A'];
  return 0;
}
