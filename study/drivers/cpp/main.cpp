// The driver comes first, where the learner's macros cannot reach it.
#include "driver.h"

#ifdef STUDY_KINDS
#include <string>
#include <tuple>
#include <utility>
#include <vector>
#endif

#include "learner_file.cpp"

// The calls are made while the last global is initialised: after the learner's
// globals, and before any `main` of theirs, which is never reached.
#ifndef STUDY_KINDS
static const auto study_served = study_driver::serve(::solution);
#else
// `solution` is overloaded, a template or has default arguments, so it is called by
// its name. A table of examples does not tell how wide its integers are, so the judge
// builds with `int` first, and then with `STUDY_WIDE` for `long long`.
namespace study_driver {
#ifdef STUDY_WIDE
using Integer = long long;
#else
using Integer = int;
#endif
using Float = double;
using Boolean = bool;
using Text = std::string;
template <class Item> using List = std::vector<Item>;
template <class... Kinds> struct Chosen {
  static auto call(Kinds &...arguments) { return ::solution(arguments...); }
};

// The types of a function's first parameters, as many as the call has arguments. Any
// further parameters keep their default values.
template <class Answer, class... Declared, std::size_t... place>
Chosen<typename Plain<std::tuple_element_t<place, std::tuple<Declared...>>>::Type...>
first_of(Answer (*)(Declared...), std::index_sequence<place...>);

// The first `choose` compiles only if `solution` is one plain function, whose own types
// are then used. Otherwise the problem's types, `STUDY_KINDS`, select the overload.
template <class Places> auto choose(Places places) -> decltype(first_of(::solution, places));
Chosen<STUDY_KINDS> choose(...);

static const auto served = serve(decltype(choose(std::index_sequence_for<STUDY_KINDS>{}))::call);
} // namespace study_driver
#endif
