// The part of the C++ driver that depends on the type of `solution`. The
// protocol is in docs/drivers.md.
//
// This is compiled with the learner's file, so it includes no header: each one
// would add names, such as `time`, that the learner may have used. It knows
// strings and vectors only by their members.
namespace study_driver {

// In runtime.cpp.
void start();
bool is_timing();
long wait_for_calls(int number);
bool begin_call();
void end_call();
bool take(char wanted);
void require(bool fits);
long long read_integer();
double read_float();
char read_character();
void start_clocks();
void begin_reply();
void write(const char *text);
void write_signed(long long number);
void write_unsigned(unsigned long long number);
void write_float(double number);
void write_character(char character);
void end_reply();
[[noreturn]] void finish();

template <class T> struct Plain { using Type = T; };
template <class T> struct Plain<const T> : Plain<T> {};
template <class T> struct Plain<T &> : Plain<T> {};
template <class T> struct Plain<T &&> : Plain<T> {};

template <class T> T &some();
template <class, class = void> constexpr bool is_text = false;
template <class T> constexpr bool is_text<T, decltype(void(some<T>().c_str()))> = true;
template <class, class = void> constexpr bool is_list = false;
template <class T> constexpr bool is_list<T, decltype(void(some<T>().begin()))> = true;

inline void read(bool &value) {
  value = take('t');
  for (const char *rest = value ? "rue" : "false"; *rest; ++rest) require(take(*rest));
}

// A `char` is a string of one character, or else a small number.
inline void read(char &value) {
  if (take('"')) {
    require(!take('"'));
    value = read_character();
    require(take('"'));
  } else {
    const long long number = read_integer();
    value = static_cast<char>(number);
    require(value == number);
  }
}

template <class T> void read(T &value) {
  if constexpr (is_text<T>) {
    for (require(take('"')); !take('"');) value.push_back(read_character());
  } else if constexpr (is_list<T>) {
    for (require(take('[')); !take(']'); take(',')) {
      typename T::value_type item{};
      read(item);
      value.push_back(static_cast<decltype(item) &&>(item));
    }
  } else if constexpr (T(0.5) > T(0)) {
    value = static_cast<T>(read_float());
  } else {
    const long long number = read_integer();
    value = static_cast<T>(number);
    require(static_cast<long long>(value) == number);
  }
}

inline void encode(bool value) { write(value ? "true" : "false"); }

inline void encode(char value) {
  write("\"");
  write_character(value);
  write("\"");
}

template <class T> void encode(const T &value) {
  if constexpr (is_text<T>) {
    write("\"");
    for (const char character : value) write_character(character);
    write("\"");
  } else if constexpr (is_list<T>) {
    const char *comma = "";
    write("[");
    for (const typename T::value_type &item : value) {
      write(comma);
      encode(item);
      comma = ",";
    }
    write("]");
  } else if constexpr (T(0.5) > T(0)) {
    write_float(static_cast<double>(value));
  } else if constexpr (T(-1) < T(0)) {
    write_signed(value);
  } else {
    write_unsigned(value);
  }
}

// The arguments of one call: the first, and the rest.
template <class... Parameters> struct Arguments {
  void read_all() { require(take(']')); }
  template <class Function, class... Earlier> auto pass(Function function, Earlier &&...earlier) {
    return function(static_cast<Earlier &&>(earlier)...);
  }
};

template <class First, class... Rest> struct Arguments<First, Rest...> {
  typename Plain<First>::Type first{};
  Arguments<Rest...> rest;

  void read_all() {
    read(first);
    take(',');
    rest.read_all();
  }
  template <class Function, class... Earlier> auto pass(Function function, Earlier &&...earlier) {
    return rest.pass(function, static_cast<Earlier &&>(earlier)..., static_cast<First &&>(first));
  }
};

// Makes the next calls, and replies with their time and the last answer.
template <class Answer, class... Parameters> void call(Answer (*solution)(Parameters...), long count) {
  // The optimiser cannot tell what this calls, so it can drop no call.
  auto *volatile opaque = solution;
  auto *calls = new Arguments<Parameters...>[count];
  for (long index = 0; index < count; ++index) {
    require(take('['));
    calls[index].read_all();
    take('\n');
  }
  start_clocks();
  for (long index = 0; index + 1 < count; ++index) calls[index].pass(opaque);
  // A write past a vector's end often shows only when that is freed. So all is freed
  // before the reply is complete, and the crash counts for this call, not the next.
  {
    const auto answer = calls[count - 1].pass(opaque);
    begin_reply();
    encode(answer);
  }
  delete[] calls;
  end_reply();
}

template <class Answer, class... Parameters> bool serve(Answer (*solution)(Parameters...)) {
  start();
  for (int number = 0; is_timing(); ++number) call(solution, wait_for_calls(number));
  for (long left = wait_for_calls(0); left > 0; --left) {
    if (!begin_call()) continue;
    call(solution, 1);
    end_call();
  }
  wait_for_calls(1);
  finish();
}

} // namespace study_driver
