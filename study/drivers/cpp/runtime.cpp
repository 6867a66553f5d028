// The part of the C++ driver that needs the standard library. It is compiled
// once, apart from the learner's file.
//
// Its code runs before its own globals would be constructed, so they are of plain
// types that need no constructor.
// It calls no function whose name a learner may give to a global, such as `clock`
// or `wait`: the linker would take that global for the function.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <iostream>
#include <thread>

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "driver.h"

namespace study_driver {

static std::FILE *replies;
static char *calls;
static char *next;
static bool is_alone;

static bool is_mode(const char *mode) { return std::strcmp(std::getenv("STUDY_MODE"), mode) == 0; }

bool is_timing() { return is_mode("time"); }

void start() {
  static const std::ios_base::Init streams;
  replies = std::fopen("replies", "ab");
  std::cout.flush();
  for (std::FILE *stream : {stdout, stderr}) std::fputc('\0', stream);
  std::fflush(stdout);
  // Captured prints are unbuffered, so that they survive a crash.
  is_alone = is_mode("capture");
  if (is_alone) {
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;
    std::clog << std::unitbuf;
  }
  write("!ready \"\"");
  end_reply();
}

// Gives the number of calls.
long wait_for_calls(int number) {
  char name[32];
  std::snprintf(name, sizeof name, "calls-%d.ready", number);
  std::FILE *file;
  for (int tries = 0; !(file = std::fopen(name, "rb")); ++tries) {
    if (tries == 600'000) std::_Exit(1);
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  std::fclose(file);
  std::snprintf(name, sizeof name, "calls-%d", number);
  file = std::fopen(name, "rb");
  std::fseek(file, 0, SEEK_END);
  const auto size = static_cast<std::size_t>(std::ftell(file));
  std::rewind(file);
  delete[] calls;
  next = calls = new char[size + 1];
  calls[std::fread(calls, 1, size, file)] = '\0';
  std::fclose(file);
  long count = 0;
  for (const char *at = calls; *at; ++at) count += *at == '\n';
  return count;
}

// A forked child that has made its call and replied exits with this status. Any other
// status means that the learner's code crashed or exited.
static const int answered = 86;
static bool is_a_copy;

// Whether this process is to make the next call. In the mode `fresh`, a copy of it
// does, so that the globals here stay as they began. Windows cannot copy a process.
bool begin_call() {
#ifndef _WIN32
  static const bool is_fresh = is_mode("fresh");
  if (is_fresh) {
    is_a_copy = fork() == 0;
    if (is_a_copy) return true;
    int status = 0;
    waitpid(-1, &status, 0);
    if (!WIFEXITED(status) || WEXITSTATUS(status) != answered) std::_Exit(1);
    next = std::strchr(next, '\n') + 1;
    return false;
  }
#endif
  return true;
}

void end_call() {
  if (is_a_copy) std::_Exit(answered);
}

bool take(char wanted) { return *next == wanted && ++next; }

void require(bool fits) {
  if (fits) return;
  write("!misfit \"\"");
  end_reply();
  std::_Exit(1);
}

long long read_integer() {
  const char *begin = next;
  const long long number = std::strtoll(begin, &next, 10);
  require(next > begin && (*next == ',' || *next == ']'));
  return number;
}

double read_float() {
  const char *begin = next;
  const double number = std::strtod(begin, &next);
  require(next > begin);
  return number;
}

// The judge writes `\u` only for control characters.
char read_character() {
  if (!take('\\')) return *next++;
  if (take('u')) {
    const char digits[] = {next[2], next[3], '\0'};
    next += 4;
    return static_cast<char>(std::strtol(digits, nullptr, 16));
  }
  const char *letters = "\"\\bfnrt";
  return "\"\\\b\f\n\r\t"[std::strchr(letters, *next++) - letters];
}

static long long now() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// Reading this takes a system call, so it is done only when a process makes one call.
static long long processor_time() {
#ifdef _WIN32
  return now();
#else
  timespec worked;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &worked);
  return worked.tv_sec * 1'000'000'000LL + worked.tv_nsec;
#endif
}

static long long started, had_worked;

void start_clocks() {
  if (is_alone) had_worked = processor_time();
  started = now();
}

void begin_reply() {
  const long long time = now() - started;
  if (is_alone) {
    std::fprintf(replies, "@%lld/%lld ", time, processor_time() - had_worked);
  } else {
    std::fprintf(replies, "@%lld ", time);
  }
}

void write(const char *text) { std::fputs(text, replies); }
void write_signed(long long number) { std::fprintf(replies, "%lld", number); }
void write_unsigned(unsigned long long number) { std::fprintf(replies, "%llu", number); }
void write_float(double number) { std::fprintf(replies, "%.17g", number); }

void write_character(char character) {
  if (static_cast<unsigned char>(character) < ' ' || character == '"' || character == '\\') {
    std::fprintf(replies, "\\u%04x", static_cast<unsigned>(character));
  } else {
    std::fputc(character, replies);
  }
}

void end_reply() {
  write("\n");
  std::fflush(replies);
}

void finish() { std::_Exit(0); }

} // namespace study_driver

// The linker needs a `main`, and takes this one if the learner's file has none. No
// `main` is ever reached, since the driver exits while the globals are initialised.
#ifdef _WIN32
// MinGW passes over a weak `main`, and takes its own, which calls `WinMain`.
extern "C" int __stdcall WinMain(void *, void *, char *, int) { return 1; }
#else
__attribute__((weak)) int main() { return 1; }
#endif
