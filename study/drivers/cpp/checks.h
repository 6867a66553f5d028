// Comes before all else in the build that looks for accesses out of bounds. It turns
// on the standard library's own checks, whichever library and version that is.
#define _GLIBCXX_ASSERTIONS 1

#if defined(__clang__) && __clang_major__ < 15
#define _LIBCPP_DEBUG 0
#elif defined(__clang__) && __clang_major__ < 17
#define _LIBCPP_ENABLE_ASSERTIONS 1
#else
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#endif
