/* What the driver shares with the caller that follows the source. The source sees it too, so it
   includes nothing, and each name has a prefix. */

enum judge_kind { JUDGE_SIGNED, JUDGE_UNSIGNED, JUDGE_REAL, JUDGE_POINTER, JUDGE_ROW, JUDGE_OTHER };

/* A type is a run of these: itself, what it points to, and so on. */
struct judge_type {
    enum judge_kind kind;
    unsigned long size;
};

extern const struct judge_function {
    const char *greeting;
    int fewest, most, has_buffer;
    /* Text 's', truth 'b', a number 'i', any 'a', a list of numbers 'l', texts 'L' or lists 'g'. */
    char answer;
} judge_function;

void judge_call(void);
void judge_argument(int, void *, const struct judge_type *);
/* The address is null if the function is void. */
void judge_result(void *, const struct judge_type *);

/* A `void*` says no more of its items than an integer that holds an address does. */
#define JUDGE_KIND(x) _Generic((x), \
    void *: JUDGE_UNSIGNED, const void *: JUDGE_UNSIGNED, _Bool: JUDGE_UNSIGNED, \
    unsigned char: JUDGE_UNSIGNED, unsigned short: JUDGE_UNSIGNED, unsigned: JUDGE_UNSIGNED, \
    unsigned long: JUDGE_UNSIGNED, unsigned long long: JUDGE_UNSIGNED, \
    __uint128_t: JUDGE_UNSIGNED, char: '\xff' < 0 ? JUDGE_SIGNED : JUDGE_UNSIGNED, \
    default: __builtin_classify_type(x) == __builtin_classify_type(0) ? JUDGE_SIGNED \
        : __builtin_classify_type(x) == __builtin_classify_type(0.) ? JUDGE_REAL \
        : __builtin_classify_type(x) == __builtin_classify_type("") ? JUDGE_POINTER : JUDGE_OTHER)
#define JUDGE_DECAYS(x) !__builtin_types_compatible_p(__typeof__(x), __typeof__((void)0, x))
#define JUDGE_ITEM(x) (*__builtin_choose_expr( \
    _Generic((x), void *: 0, const void *: 0, \
        default: __builtin_classify_type(x) == __builtin_classify_type("")), x, ""))
#define JUDGE_LEVEL(x) {JUDGE_DECAYS(x) ? JUDGE_ROW : JUDGE_KIND(x), sizeof(x)}
#define JUDGE_TYPE(x) (struct judge_type[]){ \
    JUDGE_LEVEL(x), JUDGE_LEVEL(JUDGE_ITEM(x)), JUDGE_LEVEL(JUDGE_ITEM(JUDGE_ITEM(x))), \
    JUDGE_LEVEL(JUDGE_ITEM(JUDGE_ITEM(JUDGE_ITEM(x)))), {JUDGE_OTHER, 1}}

#define JUDGE_IS_VOID(...) __builtin_types_compatible_p(__typeof__(__VA_ARGS__), void)
#define JUDGE_VALUE(call) \
    __auto_type judge_value = __builtin_choose_expr(JUDGE_IS_VOID(call), (call, 0), call); \
    judge_result(JUDGE_IS_VOID(call) ? 0 : (void *)&judge_value, JUDGE_TYPE(judge_value));
/* For a macro that stands for several values, parted by commas. */
#define JUDGE_VALUES(...) \
    __typeof__((__VA_ARGS__)) judge_value[] = {__VA_ARGS__}; \
    judge_result(judge_value, JUDGE_TYPE(judge_value));
