// Wine 8 lacks bcryptprimitives.dll, from which every Rust program takes its random numbers.
// This stands in for it in the tests. Windows 10 and later have the real one.

#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return SystemFunction036(bytes, (ULONG)count);
}
