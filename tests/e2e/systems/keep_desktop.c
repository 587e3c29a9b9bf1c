// Keeps Wine's desktop open, with no window, until its input ends. Otherwise each command of a test would start Wine's
// own programs, and they would keep its pipes open.
#include <stdio.h>
#include <windows.h>

int main(void)
{
    GetDesktopWindow();
    puts("ready");
    fflush(stdout);
    getchar();
}
