// Macros that real programs have defined before they include the library, with the values that they have there.

// <windows.h>
#define far
#define near
#define small char
#define hyper long long
#define pascal
#define cdecl
#define interface struct
#define exception_code _exception_code
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define IN
#define OUT
#define OPTIONAL
#define CONST const
#define ERROR 0
#define DELETE 0x00010000L
#define ABSOLUTE 1
#define DIFFERENCE 11
#define INFINITE 0xffffffff

// Qt
#define slots
#define signals public
#define emit
#define forever for (;;)
#define foreach(item, items) for (item : items)

// Apple's <AssertMacros.h>, and Unreal Engine
#define verify(claim) static_cast<void>(claim)

// GCC with -std=gnu++20
#define linux 1
#define unix 1
