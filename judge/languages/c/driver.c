/* Lays out each request as the function's parameters declare it, and reads its answer back.
   The entry's flags apply here too, so this keeps to what -std=c89 takes. */
#define _GNU_SOURCE
#include <math.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

typedef const struct judge_type Type;
typedef struct Value {
    char tag; /* As in a request. Text has its characters as items. */
    __int128 whole;
    double real;
    long count, weight; /* Of its items; of all that it holds, at any depth. */
    struct Value *items;
} Value;

enum { JUNK = 0x5b, SLACK = 256, WIDEST = 16, BUFFER = 1 << 20, LAST_CODE = 0x10ffff };
static Type CHAR[] = {{JUDGE_SIGNED, 1}}, INT[] = {{JUDGE_SIGNED, sizeof(int)}};
static Type DOUBLE[] = {{JUDGE_REAL, sizeof(double)}}, ADDRESS[] = {{JUDGE_UNSIGNED, sizeof(void *)}};
static const Value TEXT = {'s'}, NUMBER = {'i'};

/* Static, so that an address fits in an untyped parameter. */
static char arena[128 << 20] __attribute__((aligned(WIDEST))), *unused;
static Value request, *spare_values;
static char *cursor, *reply;
static size_t reply_size;
static FILE *replying;
static jmp_buf refused;
static const char *typing;
static int prints, holder, has_wide_text;
/* The argument that is left holding the answer. */
static struct { void *at; Type *type; Value shape; long junk; } held;

static void refuse(const char *why) {
    rewind(replying);
    fprintf(replying, "!TypeError: %s", why);
    longjmp(refused, 1);
}

static int is_sequence(const Value *value) { return value->tag == 'l' || value->tag == 's'; }
static int is_indirect(Type *type) { return type->kind == JUDGE_POINTER || type->kind == JUDGE_ROW; }

/* Requests */

static __int128 read_whole(void) {
    __uint128_t whole = 0;
    int is_negative = *cursor == '-';
    for (cursor += is_negative; *cursor >= '0'; cursor++) whole = whole * 10 + (*cursor - '0');
    cursor++;
    return is_negative ? -whole : whole;
}

static void read_value(Value *value, int is_character) {
    long at;
    value->tag = is_character ? 'c' : *cursor;
    value->count = value->weight = 0;
    if (!is_character) cursor += 2;
    if (value->tag == 'm' || value->tag == 'n') refuse("C has no type for a map or for null.");
    if (value->tag == 'f') {
        value->real = strtod(cursor, &cursor);
        value->whole = value->real;
        cursor++;
    } else if (is_sequence(value)) {
        value->count = read_whole();
        value->items = spare_values;
        spare_values += value->count;
        for (at = 0; at < value->count; at++) {
            read_value(value->items + at, value->tag == 's');
            value->weight += 1 + value->items[at].weight;
        }
    } else {
        if (value->tag == 'i') value->real = strtod(cursor, 0);
        value->whole = read_whole();
        if (value->tag != 'i') value->real = (int)value->whole;
    }
}

/* Arguments */

static char *take(size_t size) {
    char *room = unused;
    size += -size % WIDEST;
    if (size > (size_t)(arena + sizeof arena - room)) refuse("the arguments are too large.");
    unused += size;
    return memset(room, 0, size);
}

static Type *item_type(Type *type, const Value *value) {
    if (value->tag == 's' && (!is_indirect(type) || !strcmp(typing, "bytes"))) return CHAR;
    if (is_indirect(type)) return type + 1;
    while (value->tag == 'l' && value->count) value = value->items;
    return value->tag == 's' ? ADDRESS : value->tag == 'c' ? CHAR : value->tag == 'f' ? DOUBLE : INT;
}

static char *store_utf8(char *at, int code) {
    int more = (code > 0x7f) + (code > 0x7ff) + (code > 0xffff);
    *at++ = more ? 0xff80 >> more | code >> 6 * more : code;
    while (more--) *at++ = 0x80 | (code >> 6 * more & 63);
    return at;
}

static void store_number(void *at, Type *type, const Value *value) {
    if (type->kind == JUDGE_REAL) {
        if (type->size == sizeof(float)) *(float *)at = value->real;
        else if (type->size == sizeof(double)) *(double *)at = value->real;
        else *(long double *)at = value->tag == 'f' ? (long double)value->real : value->whole;
    } else if (value->tag == 'f' && value->real != value->whole) {
        refuse("a fraction cannot be given as an integer.");
    } else {
        memcpy(at, &value->whole, type->size);
    }
}

static char *store(char *at, Type *type, const Value *value, size_t slack);

static char *store_items(char *at, Type *item, const Value *value) {
    long place;
    if (!is_sequence(value) || (value->tag == 's' && item->kind == JUDGE_POINTER))
        return store(at, item, value, SLACK);
    has_wide_text |= value->tag == 's' && item->size > 1;
    for (place = 0; place < value->count; place++) {
        const Value *each = value->items + place;
        if (each->tag == 'c' && item->size == 1) at = store_utf8(at, each->whole);
        else if (each->tag == 'l' && !is_indirect(item)) at = store_items(at, item, each);
        else at = store(at, item, each, WIDEST);
    }
    return at;
}

/* An array is followed by zeros, which end it and let it grow. Returns where the value ends. */
static char *store(char *at, Type *type, const Value *value, size_t slack) {
    if (type->kind == JUDGE_OTHER) refuse("a parameter has a type that cannot be given.");
    if (type->kind == JUDGE_ROW) {
        char *end = store_items(at, type + 1, value);
        /* A row whose width is a parameter has no size yet. */
        if (!type->size) return end;
        if (end > at + type->size) refuse("a row is longer than its parameter declares.");
    } else if (value->tag == 's' && value->count == 1 && type->size == 1) {
        store_number(at, type, value->items);
    } else if (type->kind == JUDGE_POINTER || is_sequence(value)) {
        Type *item = item_type(type, value);
        char *room = take((value->count + 1) * item->size + value->weight * WIDEST + slack);
        if (type->kind == JUDGE_REAL || type->size < sizeof(int))
            refuse("a list or text cannot be given as a number.");
        if (type->size < sizeof room && (size_t)room >> 31)
            refuse("an address does not fit in an int on this system. Declare the pointer.");
        store_items(room, item, value);
        memset(at, 0, type->size);
        memcpy(at, &room, type->size < sizeof room ? type->size : sizeof room);
    } else {
        store_number(at, type, value);
    }
    return at + type->size;
}

static __int128 load_whole(const void *at, Type *type) {
    __int128 whole = type->kind == JUDGE_SIGNED && ((signed char *)at)[type->size - 1] < 0 ? -1 : 0;
    memcpy(&whole, at, type->size);
    return whole;
}

static char *load_address(const void *at, Type *type) {
    return type->kind == JUDGE_ROW ? (char *)at : (char *)(size_t)load_whole(at, type);
}

/* A list's buffer is filled with junk, which shows how much of it is written. */
static void store_holder(void *at, Type *type, const Value *value) {
    char answer = judge_function.answer;
    int is_bytes = is_indirect(type) && type[1].size == 1, is_small = strchr("iba", answer) != 0;
    held.at = at, held.type = type, held.shape = *value, held.junk = 0;
    if (judge_function.has_buffer && is_bytes && answer != 'b') held.shape = TEXT;
    else if (judge_function.has_buffer && answer == 'a') held.shape.tag = 'l';
    if (!is_indirect(type) && !is_sequence(&held.shape))
        refuse("an argument that is no pointer cannot hold the answer.");
    store(at, type, &held.shape, is_small ? 4 * SLACK : BUFFER);
    if (judge_function.has_buffer && held.shape.tag == 'l' && !*typing) {
        held.junk = is_small ? SLACK : BUFFER;
        memset(load_address(at, type), JUNK, held.junk);
    }
}

void judge_argument(int place, void *at, Type *type) {
    int takes_cells = holder >= 0 && !is_sequence(request.items + holder);
    if (place < request.count && is_indirect(type) && !is_sequence(request.items + place) && !takes_cells)
        refuse("a number is given through a pointer only if one is left as the answer.");
    /* A spare parameter is a variable that nobody has set. A zero there would be a gift. */
    if (place >= request.count) memset(at, JUNK, type->size);
    else if (place == holder) store_holder(at, type, request.items + place);
    else store(at, type, request.items + place, SLACK);
}

/* Answers */

static void show_whole(__uint128_t whole) {
    if (whole > 9) show_whole(whole / 10);
    putc('0' + (int)(whole % 10), replying);
}

/* With the fewest digits that give the number back. */
static void show_real(const void *at, Type *type) {
    char digits[48];
    int precision = 1, is_float = type->size == sizeof(float);
    long double real = is_float ? *(float *)at
        : type->size == sizeof(double) ? *(double *)at : *(long double *)at;
    if (real != real) strcpy(digits, "NaN");
    else if (real * 0 != 0) strcpy(digits, real < 0 ? "-Infinity" : "Infinity");
    else if (real == floorl(real) && fabsl(real) < 1e40) sprintf(digits, "%.0Lf", real);
    else do sprintf(digits, "%.*g", precision, (double)real);
        while (precision++ < 17 && (is_float ? strtof(digits, 0) : strtod(digits, 0)) != real);
    fputs(digits, replying);
}

static void show_number(const void *at, Type *type) {
    __int128 whole;
    if (type->kind == JUDGE_REAL) return show_real(at, type);
    whole = load_whole(at, type);
    if (whole < 0 && type->kind == JUDGE_SIGNED) putc('-', replying), whole = -(__uint128_t)whole;
    show_whole(whole);
}

static int is_mapped(const char *at) {
    return !msync((void *)((size_t)at & -sysconf(_SC_PAGESIZE)), 1, MS_ASYNC);
}

static long count_to_zero(const char *at, Type *item) {
    long count = 0;
    if (!item->size || item->size > WIDEST) refuse("such items cannot end with a zero.");
    while (load_whole(at + count * item->size, item)) count++;
    return count;
}

static void show_text(const char *at, Type *item, long count) {
    long place;
    fputs(item->size == 1 ? "\"" : "{\"codes\":[", replying);
    for (place = 0; place < count; place++) {
        unsigned char byte = at[place];
        if (item->size > 1) fputs(place ? "," : "", replying), show_number(at + place * item->size, item);
        else if (byte < ' ' || byte == '"' || byte == '\\') fprintf(replying, "\\u%04x", byte);
        else putc(byte, replying);
    }
    fputs(item->size == 1 ? "\"" : "]}", replying);
}

static const char *show(const char *at, Type *type, const Value *shape);

/* The items have the shapes of `like`, if it has any, or else that of the declared answer's. */
static const char *show_items(const char *at, Type *item, const Value *like, long count) {
    long place;
    putc('[', replying);
    for (place = 0; place < count; place++) {
        const Value *each = like && like->count ? like->items + place % like->count
            : judge_function.answer == 'L' ? &TEXT : &NUMBER;
        if (place) putc(',', replying);
        at = each->tag == 'l' && !is_indirect(item) ? show_items(at, item, each, each->count)
            : show(at, item, each);
    }
    putc(']', replying);
    return at;
}

/* Undoes `store`. */
static const char *show(const char *at, Type *type, const Value *shape) {
    if (type->kind == JUDGE_OTHER) refuse("the answer has a type that cannot be read.");
    if (is_indirect(type) || is_sequence(shape)) {
        Type *item = item_type(type, shape);
        const char *items = load_address(at, type), *end = at;
        if (shape->tag == 'l') end = show_items(items, item, shape, shape->count);
        else if (shape->tag == 's' && !is_indirect(item)) show_text(items, item, count_to_zero(items, item));
        else if (type->kind == JUDGE_ROW) show_items(items, item, 0, type->size / item->size);
        else show(items, item, shape);
        if (!type->size) return end;
    } else if (shape->tag == 'c') {
        show_text(at, type, 1);
    } else {
        show_number(at, type);
    }
    return at + type->size;
}

static void show_held(const void *returned, Type *returned_type) {
    Type *item = item_type(held.type, &held.shape);
    const char *items = load_address(held.at, held.type);
    long count = held.shape.count, written = held.junk;
    if (held.shape.tag != 'l') return (void)show(held.at, held.type, &held.shape);
    if (!strcmp(typing, "counted")) {
        count = returned ? load_whole(returned, returned_type) : -1;
        if (count < 0 || count > held.shape.count + BUFFER / WIDEST)
            refuse("the function does not return a length.");
    } else if (!strcmp(typing, "ended")) {
        count = count_to_zero(items, item);
    } else if (written && item->size) {
        while (written && items[written - 1] == JUNK) written--;
        count = (written + item->size - 1) / item->size;
    }
    if (judge_function.answer == 'a' && count == 1) show(items, item, &NUMBER);
    else show_items(items, item, &held.shape, count);
}

/* It ends at a zero, or is as long as the first list among the arguments. */
static void show_returned_list(const char *at, Type *type) {
    const Value *like = request.items, *end = like + request.count;
    const char *items = load_address(at, type);
    Type *item = is_indirect(type) ? type + 1 : judge_function.answer == 'L' ? ADDRESS : INT;
    while (like < end && like->tag != 'l') like++;
    if (!strcmp(typing, "ended")) show_items(items, item, 0, count_to_zero(items, item));
    else if (like < end) show_items(items, item, judge_function.answer == 'g' ? like : 0, like->count);
    else refuse("the length of the returned array is not known.");
}

/* An implicit int may stand for a character or for an address, as the declared answer shows. */
static void show_returned(const char *at, Type *type) {
    char answer = judge_function.answer;
    int is_whole = type->kind == JUDGE_SIGNED || type->kind == JUDGE_UNSIGNED;
    int is_list = strchr("lLg", answer) != 0;
    const char *address = is_whole || is_indirect(type) ? load_address(at, type) : 0;
    Type *item = is_indirect(type) ? item_type(type, &TEXT) : has_wide_text ? INT : CHAR;
    if (is_whole && answer == 's' && (size_t)address <= LAST_CODE) show_text(at, type, 1);
    else if (type->kind == JUDGE_OTHER || type->kind == JUDGE_ROW) show(at, type, &NUMBER);
    else if (is_whole && answer != 's' && !is_list) show_number(at, type);
    else if (!is_mapped(address)) show_number(at, type);
    else if (answer == 's' || (!is_whole && item->size == 1))
        show_text(address, item, count_to_zero(address, item));
    else if (is_list) show_returned_list(at, type);
    else if (answer == 'b') fputs("1", replying);
    else show(at, type, &NUMBER);
}

void judge_result(void *at, Type *type) {
    fflush(stdout);
    if (holder >= 0) show_held(at, type);
    else if (at && !prints) show_returned(at, type);
    else fputs("null", replying);
}

static void send(int descriptor, const char *bytes, size_t size) {
    while (size) {
        ssize_t sent = write(descriptor, bytes, size);
        if (sent < 0) _exit(1);
        bytes += sent, size -= sent;
    }
}

static void send_reply(void) {
    putc('\n', replying);
    fflush(replying);
    send(4, reply, reply_size);
    rewind(replying);
}

static void serve(void) {
    if (setjmp(refused)) return;
    unused = arena, has_wide_text = 0;
    take(SLACK);
    read_value(&request, 0);
    if (request.count < judge_function.fewest || request.count > judge_function.most)
        refuse("the function takes another number of arguments.");
    if (holder >= request.count) refuse("no argument is left to hold the answer.");
    judge_call();
}

int main(int count, char **options) {
    FILE *requests = fdopen(3, "r");
    char *line = 0, *marker = options[6];
    size_t capacity = 0, served = 0;
    Value *values = 0;
    prints = !strcmp(options[3], "print");
    holder = prints || !strcmp(options[3], "return") ? -1 : atoi(options[3]);
    typing = options[8];
    replying = open_memstream(&reply, &reply_size);
    fflush(stdout);
    fputs(judge_function.greeting, replying);
    send_reply();
    while (getline(&line, &capacity, requests) > 0) {
        /* Each value takes two bytes of a line at least. */
        if (served < capacity) values = realloc(values, (served = capacity) / 2 * sizeof *values);
        cursor = line, spare_values = values;
        serve();
        send(1, marker, strlen(marker));
        send_reply();
    }
    return 0;
}
