// Windows 10 has this library, and Rust's standard one needs it. Wine 8 lacks it, so the tests build it.
#include <windows.h>

// RtlGenRandom, by the name that advapi32 exports it under.
BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T length)
{
    return SystemFunction036(data, (ULONG)length);
}
