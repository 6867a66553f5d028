// The driver comes first, where the learner's macros cannot reach it.
#include "driver.h"

#ifdef STUDY_KINDS
#include <string>
#include <vector>
#endif

#include "learner_file.cpp"

// The calls are made while the last global is initialised: after the learner's
// globals, and before any `main` of theirs, which is never reached.
#ifndef STUDY_KINDS
static const auto study_served = study_driver::serve(::solution);
#else
// `solution` is overloaded, a template or has default arguments, so the site's types
// must choose. A table of examples does not tell how wide its integers are.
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
static const auto served = serve(Chosen<STUDY_KINDS>::call);
} // namespace study_driver
#endif
