// libz80ex on a memory image, with a timer interrupt. Usage: baseline IMAGE CYCLES TIMER_PERIOD
// Prints the CPU seconds that it took, and where the program had got to.

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <z80ex/z80ex.h>

static Z80EX_BYTE memory[0x10000];
static int pending;

static Z80EX_BYTE read_memory(Z80EX_CONTEXT *cpu, Z80EX_WORD address, int m1, void *data) { return memory[address]; }
static void write_memory(Z80EX_CONTEXT *cpu, Z80EX_WORD address, Z80EX_BYTE byte, void *data) { memory[address] = byte; }
static Z80EX_BYTE read_port(Z80EX_CONTEXT *cpu, Z80EX_WORD port, void *data) { return 0xff; }
static void write_port(Z80EX_CONTEXT *cpu, Z80EX_WORD port, Z80EX_BYTE byte, void *data) { if ((port & 0xff) == 3) pending = 0; }
static Z80EX_BYTE read_vector(Z80EX_CONTEXT *cpu, void *data) { return 0xff; }

int main(int count, char **args) {
  FILE *image = fopen(args[1], "rb");
  if (!image || !fread(memory, 1, sizeof memory, image)) return 1;
  long end = atol(args[2]), period = atol(args[3]), now = 0, due = period;
  Z80EX_CONTEXT *cpu = z80ex_create(read_memory, 0, write_memory, 0, read_port, 0, write_port, 0, read_vector, 0);

  clock_t start = clock();
  while (now < end) {
    int cycles = pending ? z80ex_int(cpu) : 0;
    now += cycles ? cycles : z80ex_step(cpu);
    if (now >= due) pending = 1, due += period;
  }
  while (z80ex_last_op_type(cpu)) now += z80ex_step(cpu);
  double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
  printf("{\"seconds\": %f, \"end\": [%ld, %d, %d]}\n", seconds, now, z80ex_get_reg(cpu, regPC), z80ex_get_reg(cpu, regHL));
}
