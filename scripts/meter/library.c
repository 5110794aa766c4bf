// The parts of the C library that the routines use, for real mode, as a DOS compiler would supply them.
#include <stddef.h>

void *memset(void *to, int byte, size_t count) {
  void *at = to;
  size_t words = count >> 2, rest = count & 3;
  asm volatile("rep stosl; mov %3, %%ecx; rep stosb" : "+D"(at), "+c"(words) : "a"((byte & 255) * 0x01010101), "d"(rest) : "memory");
  return to;
}

void *memcpy(void *to, const void *from, size_t count) {
  void *at = to;
  size_t words = count >> 2, rest = count & 3;
  asm volatile("rep movsl; mov %3, %%ecx; rep movsb" : "+D"(at), "+S"(from), "+c"(words) : "d"(rest) : "memory");
  return to;
}

// Only towards lower addresses.
void *memmove(void *to, const void *from, size_t count) { return memcpy(to, from, count); }

void *memchr(const void *from, int byte, size_t count) {
  for (const unsigned char *at = from; count--; at++) if (*at == byte) return (void *)at;
  return 0;
}

char *strcpy(char *to, const char *from) {
  for (char *at = to; (*at++ = *from++);) {}
  return to;
}

char *strcat(char *to, const char *from) {
  char *end = to;
  while (*end) end++;
  strcpy(end, from);
  return to;
}

int strncmp(const char *a, const char *b, size_t count) {
  for (; count--; a++, b++) if (*a != *b || !*a) return *a - *b;
  return 0;
}

// Shell's sort.
void qsort(void *base, size_t count, size_t size, int (*compare)(const void *, const void *)) {
  for (size_t gap = count / 2 * size; gap; gap = gap / size / 2 * size) {
    for (char *next = (char *)base + gap; next < (char *)base + count * size; next += size) {
      for (char *at = next; at >= (char *)base + gap && compare(at - gap, at) > 0; at -= gap) {
        for (size_t i = 0; i < size; i++) { char held = at[i]; at[i] = (at - gap)[i]; (at - gap)[i] = held; }
      }
    }
  }
}

float sinf(float x) { asm("fsin" : "+t"(x)); return x; }
float cosf(float x) { asm("fcos" : "+t"(x)); return x; }
float sqrtf(float x) { asm("fsqrt" : "+t"(x)); return x; }
float atan2f(float y, float x) { asm("fpatan" : "+t"(x) : "u"(y) : "st(1)"); return x; }
float logf(float x) { asm("fldln2; fxch; fyl2x" : "+t"(x)); return x; }
float expf(float x) {
  asm("fldl2e; fmulp; fld %%st; frndint; fxch; fsub %%st(1), %%st; f2xm1; fld1; faddp; fscale; fstp %%st(1)" : "+t"(x));
  return x;
}
float powf(float x, float y) { return expf(y * logf(x)); }

int abs(int x) { return x < 0 ? -x : x; }
