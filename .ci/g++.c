/* Stands in for a Windows build of g++, of which the package registries have only
   version 5. Under Wine, it hands its arguments to Debian's MinGW cross-compiler, which
   has the same linker and libraries. */
#include <stdio.h>
#include <windows.h>

typedef LONG(WINAPI *RunLinuxProgram)(char *const arguments[], int wait);

int main(int count, char **given) {
    /* A Linux program cannot write to a Windows pipe, so its messages go through a file. */
    char *arguments[100] = {"/bin/sh", "-c", "x86_64-w64-mingw32-g++-posix \"$@\" >g++.log 2>&1", "g++"};
    if (count > 90) return 2;
    for (int index = 1; index < count; index++) arguments[3 + index] = given[index];

    void *function = (void *)GetProcAddress(GetModuleHandleA("ntdll"), "__wine_unix_spawnvp");
    const LONG status = ((RunLinuxProgram)function)(arguments, TRUE);

    FILE *log = fopen("g++.log", "rb");
    if (!log) return 2;
    for (int byte; (byte = fgetc(log)) != EOF;) fputc(byte, stderr);
    fclose(log);
    remove("g++.log");
    return status;
}
