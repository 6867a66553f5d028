// The driver comes first, where the learner's macros cannot reach it.
#include "driver.h"

#include "learner_file.cpp"

// The calls are made while the last global is initialised: after the learner's
// globals, and before any `main` of theirs, which is never reached.
#ifndef STUDY_KINDS
static const auto study_served = study_driver::serve(::solution);
#else
// `solution` is overloaded or a template, so the site's types must choose.
#include <string>
#include <vector>

namespace study_driver {
using Integer = int;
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
