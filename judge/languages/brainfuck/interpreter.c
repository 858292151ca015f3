/* Runs the brainfuck program in the file that its argument names. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TAPE = 1 << 24, LONGEST = 1 << 20 };

static unsigned char tape[TAPE];
static char commands[LONGEST];
/* For a bracket, where its partner is. For a run of + - < or >, its length. */
static int operands[LONGEST];
static int open_brackets[LONGEST];

static void fail(const char *message) {
    fprintf(stderr, "%s\n", message);
    exit(1);
}

static int parse(FILE *source) {
    int count = 0, depth = 0;
    for (int command; (command = getc(source)) != EOF;) {
        if (!command || !strchr("+-<>[].,", command)) continue;
        if (count && strchr("+-<>", command) && commands[count - 1] == command) {
            operands[count - 1]++;
            continue;
        }
        if (count == LONGEST) fail("the program is too long");
        commands[count] = command;
        operands[count] = 1;
        if (command == '[') open_brackets[depth++] = count;
        if (command == ']') {
            if (!depth) fail("unmatched ]");
            operands[count] = open_brackets[--depth];
            operands[operands[count]] = count;
        }
        count++;
    }
    if (depth) fail("unmatched [");
    return count;
}

int main(int argc, char **argv) {
    FILE *source = argc > 1 ? fopen(argv[1], "rb") : NULL;
    if (!source) fail("cannot read the program");
    int count = parse(source), cell = TAPE / 2;
    /* A program that prints for ever may take ever longer over each term. */
    setvbuf(stdout, NULL, _IONBF, 0);
    for (int at = 0; at < count; at++) {
        switch (commands[at]) {
        case '+': tape[cell] += operands[at]; break;
        case '-': tape[cell] -= operands[at]; break;
        case '>': cell += operands[at]; break;
        case '<': cell -= operands[at]; break;
        case '[': if (!tape[cell]) at = operands[at]; break;
        case ']': if (tape[cell]) at = operands[at]; break;
        case '.': putchar(tape[cell]); break;
        case ',': {
            int byte = getchar();
            tape[cell] = byte == EOF ? 0 : byte;
        }
        }
        if (cell < 0 || cell >= TAPE) fail("the pointer has left the tape");
    }
    return 0;
}
