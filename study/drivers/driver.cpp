// Calls a learner's C++ `solution`. The protocol is in docs/judge.md.
//
// Every header adds names that could clash with the learner's (<cstring> has
// `index`), so the driver includes as few as it can. It comes before the
// learner's file, where their macros cannot reach it.
#include <cstdio>
#include <ctime>
#include <string>
#include <vector>

namespace study_driver {

constexpr long long flush_ns = 100'000'000;

std::FILE *requests;
std::FILE *replies;

long long now() {
  std::timespec time{};
  std::timespec_get(&time, TIME_UTC);
  return time.tv_sec * 1'000'000'000LL + time.tv_nsec;
}

// Consumes the next byte of the request if it is this one.
bool take(char wanted) {
  const int next = std::getc(requests);
  if (next != wanted) std::ungetc(next, requests);
  return next == wanted;
}

void require(bool fits) {
  if (fits) return;
  std::fputs("the parameters of `solution` do not fit the arguments\n", stderr);
  __builtin_exit(1);
}

template <class Number> void read(Number &value) {
  long long number = 0;
  require(std::fscanf(requests, "%lld", &number) == 1);
  value = static_cast<Number>(number);
  require(static_cast<long long>(value) == number);
}

void read(bool &value) {
  value = take('t');
  for (const char letter : std::string(value ? "rue" : "false")) require(take(letter));
}

// The judge writes `\u` only for control characters.
void read(std::string &text) {
  require(take('"'));
  while (!take('"')) {
    const bool escaped = take('\\');
    int byte = std::getc(requests);
    require(byte != EOF);
    if (escaped && byte == 'u') {
      unsigned code = 0;
      require(std::fscanf(requests, "%4x", &code) == 1);
      byte = static_cast<int>(code);
    } else if (escaped) {
      byte = "\"\\\b\f\n\r\t"[std::string("\"\\bfnrt").find(static_cast<char>(byte))];
    }
    text += static_cast<char>(byte);
  }
}

template <class Item> void read(std::vector<Item> &items) {
  require(take('['));
  while (!take(']')) {
    Item item{};
    read(item);
    items.push_back(std::move(item));
    take(',');
  }
}

template <class Value> Value argument() {
  Value value{};
  read(value);
  take(',');
  return value;
}

template <class Number> std::string encode(Number value) { return std::to_string(value); }

std::string encode(bool value) { return value ? "true" : "false"; }

std::string encode(const std::string &text) {
  std::string json = "\"";
  for (const char byte : text) {
    char escape[8] = {byte};
    if ((byte >= 0 && byte < ' ') || byte == '"' || byte == '\\') {
      std::snprintf(escape, sizeof escape, "\\u%04x", byte);
    }
    json += escape;
  }
  return json + '"';
}

template <class Item> std::string encode(const std::vector<Item> &items) {
  std::string json = "[";
  for (const Item &item : items) {
    if (json.size() > 1) json += ',';
    json += encode(item);
  }
  return json + ']';
}

// A constructor, because arguments in braces are evaluated left to right.
template <class Answer, class... Parameters> struct Call {
  long long end;

  Call(Answer (*solution)(Parameters...), bool timed, std::decay_t<Parameters>... arguments) {
    require(take(']'));
    const long long start = now();
    const Answer answer = solution(std::forward<Parameters>(arguments)...);
    end = now();
    if (timed) std::fprintf(replies, "@%lld\n", end - start);
    std::fprintf(replies, "%s\n", encode(answer).c_str());
  }
};

template <class Answer, class... Parameters> void serve(Answer (*solution)(Parameters...)) {
  while (take('[')) {
    long long flush_at = now() + flush_ns;
    for (bool first = true; take('['); first = false) {
      const Call<Answer, Parameters...> call{solution, first, argument<std::decay_t<Parameters>>()...};
      if (!take(',') || call.end > flush_at) {
        std::fflush(replies);
        flush_at = now() + flush_ns;
      }
    }
    require(take(']') && take('\n'));
  }
}

void serve_solution();

} // namespace study_driver

int main(int, char **argv) {
  study_driver::requests = std::fopen(argv[1], "r");
  study_driver::replies = std::fopen(argv[2], "w");
  std::putchar('\0');
  std::fflush(stdout);
  // Captured prints are unbuffered, so that they survive a crash.
  if (std::string(argv[3]) == "capture") std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::fputs("ready\n", study_driver::replies);
  std::fflush(study_driver::replies);
  study_driver::serve_solution();
}

#define main learner_main
#include "learner_file.cpp"

void study_driver::serve_solution() { serve(::solution); }
