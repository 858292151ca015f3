// Reads arguments into whatever types a function declares, and writes what it gives.
// It follows the source, and knows containers by what they can do, so it needs none of their headers.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace judge_driver {

template <class T> struct Bare { using type = T; };
template <class T> struct Bare<const T> : Bare<T> {};
template <class T> struct Bare<T &> : Bare<T> {};
template <class T> struct Bare<T &&> : Bare<T> {};
template <class T> using Plain = typename Bare<T>::type;

// Holder<void(const int&n)>::type is int.
template <class> struct Holder;
template <class T> struct Holder<void(T)> : Bare<T> {};

template <class T, class... Any> concept OneOf = (__is_same(Plain<T>, Any) || ...);
template <class T> concept Character = OneOf<T, char, unsigned char, wchar_t, char8_t, char32_t>;
template <class T> concept Real = OneOf<T, float, double, long double>;
template <class T> concept Whole = Character<T> || OneOf<T, bool, signed char, short, unsigned short,
    int, unsigned, long, unsigned long, long long, unsigned long long, __int128, __uint128_t>;
template <class T> concept Pointer = requires(Plain<T> x) { [](const volatile auto *) {}(x); };
template <class T> concept String = requires { typename Plain<T>::traits_type; Plain<T>().substr(); };
template <class T> concept Keyed = requires { typename Plain<T>::key_type; };
template <class T> concept Map = requires { typename Plain<T>::mapped_type; };

inline char *cursor;
inline FILE *reply;
inline bool gives_text, prints;
inline int holder;

struct Refusal { const char *why; };

// What pointers point to, until the next request.
struct Owned {
    static inline Owned *latest;
    Owned *earlier = latest;
    Owned() { latest = this; }
    virtual ~Owned() { latest = earlier; }
};
template <class T> struct Array : Owned {
    T *items;
    Array(long count) : items(new T[count]()) {}
    ~Array() { delete[] items; }
};

inline char read_tag() { return (cursor += 2)[-2]; }

inline __int128 read_whole() {
    __uint128_t whole = 0;
    bool is_negative = *cursor == '-';
    for (cursor += is_negative; *cursor >= '0'; cursor++) whole = whole * 10 + (*cursor - '0');
    cursor++;
    return is_negative ? -whole : whole;
}

inline long read_count(char wanted) {
    if (read_tag() != wanted) throw Refusal{"an argument does not fit its parameter."};
    return read_whole();
}

template <class T> long read(T &target);

// Narrow characters are UTF-8.
template <class Item> void read_code(auto add) {
    int code = read_whole();
    int more = sizeof(Item) > 1 ? 0 : (code > 0x7f) + (code > 0x7ff) + (code > 0xffff);
    add(Item(more ? 0xff80 >> more | code >> 6 * more : code));
    while (more--) add(Item(0x80 | (code >> 6 * more & 63)));
}

template <class Item> void read_items(bool takes_text, auto add) {
    bool is_text = takes_text && *cursor == 's';
    for (long count = read_count(is_text ? 's' : 'l'); count--;) {
        if constexpr (Whole<Item>) {
            if (is_text) {
                read_code<Item>(add);
                continue;
            }
        }
        Item item{};
        read(item);
        add(item);
    }
}

template <class T> void read_number(T &target) {
    if (Character<T> && !strncmp(cursor, "s 1 ", 4)) cursor += 2, *cursor = 'c';
    char tag = read_tag();
    if (!strchr(Character<T> ? "ifbc" : "ifb", tag)) throw Refusal{"a parameter is a number."};
    if (tag != 'f' && Whole<T>) return void(target = read_whole());
    long double real = tag == 'f' ? strtod(cursor, &cursor) : strtold(cursor, &cursor);
    cursor++;
    target = real;
    if (Whole<T> && target != real) throw Refusal{"a fraction cannot be given as an integer."};
}

// Returns how many items a pointer was given.
template <class T> long read(T &target) {
    long count = 0;
    if constexpr (Whole<T> || Real<T>) {
        read_number(target);
    } else if constexpr (Pointer<T>) {
        using Item = Plain<decltype(*target)>;
        // The zeros after the items end them, and let them grow.
        Item *items = (new Array<Item>(atol(cursor + 1) * 16 + 256))->items;
        read_items<Item>(Whole<Item>, [&](Item item) { items[count++] = item; });
        target = items;
    } else if constexpr (requires { target.remove_prefix(0); }) {
        const typename T::value_type *text;
        long length = read(text);
        target = T(text, length);
    } else if constexpr (Map<T>) {
        for (long left = read_count('m'); left--;) {
            typename T::key_type key{};
            read(key);
            read(target[key]);
        }
    } else if constexpr (Keyed<T>) {
        throw Refusal{"a set would sort its items, or drop some."};
    } else if constexpr (requires { target.push_back(*target.begin()); }) {
        using Item = typename T::value_type;
        read_items<Item>(String<T>, [&](Item item) { target.push_back(item); });
    } else if constexpr (requires { target[0]; target.size(); }) {
        long length = read_count('l');
        if constexpr (requires { target.resize(0); }) target.resize(length);
        if (length != target.size()) throw Refusal{"an array has another length."};
        for (long at = 0; at < length; at++) read(target[at]);
    } else if constexpr (requires { target.first; }) {
        if (read_count('l') != 2) throw Refusal{"a pair has two items."};
        read(target.first), read(target.second);
    } else {
        throw Refusal{"a parameter has a type that cannot be given."};
    }
    return count;
}

inline void show_whole(__uint128_t whole) {
    if (whole > 9) show_whole(whole / 10);
    putc('0' + int(whole % 10), reply);
}

// With the fewest digits that give the number back.
template <class T> void show_real(T real) {
    char digits[48];
    if (real != real) strcpy(digits, "NaN");
    else if (real * 0 != 0) strcpy(digits, real < 0 ? "-Infinity" : "Infinity");
    else if (-1e38 < real && real < 1e38 && real == __int128(real)) sprintf(digits, "%.0Lf", 1.L * real);
    else for (int precision = 1; precision <= 17; precision++) {
        sprintf(digits, "%.*g", precision, double(real));
        if (T(strtod(digits, 0)) == real) break;
    }
    fputs(digits, reply);
}

template <class Item> void show_text(const Item *text, long count) {
    bool is_narrow = sizeof(Item) == 1;
    fputs(is_narrow ? "\"" : "{\"codes\":[", reply);
    for (long at = 0; at < count; at++) {
        unsigned char byte = text[at];
        if (!is_narrow) fprintf(reply, at ? ",%d" : "%d", int(text[at]));
        else fprintf(reply, byte < ' ' || byte == '"' || byte == '\\' ? "\\u%04x" : "%c", byte);
    }
    fputs(is_narrow ? "\"" : "]}", reply);
}

template <class T> void show(T &&value, long count = -1);

void show_each(auto &&...values) {
    const char *mark = "[";
    ((fputs(mark, reply), show(values), mark = ","), ...);
    putc(']', reply);
}

template <template <class...> class Tuple, class... Part, class... Done>
void show_tuple(const Tuple<Part...> &tuple, const Done &...done) {
    if constexpr (sizeof...(Done) == sizeof...(Part)) show_each(done...);
    else show_tuple(tuple, done..., get<sizeof...(Done)>(tuple));
}

// `count` is the length of what a pointer points to, if that is known.
template <class T> void show(T &&value, long count) {
    if constexpr (OneOf<T, bool>) {
        fputs(value ? "true" : "false", reply);
    } else if constexpr (Whole<T>) {
        if (Character<T> && gives_text) return show_text(&value, 1);
        if (value < 0) putc('-', reply);
        show_whole(value < 0 ? -__uint128_t(value) : value);
    } else if constexpr (Real<T>) {
        show_real(value);
    } else if constexpr (String<T>) {
        show_text(value.data(), value.size());
    } else if constexpr (Pointer<T> && requires { *value; }) {
        if (!value) return show(0);
        if constexpr (Character<decltype(*value)>) {
            for (count = 0; value[count];) count++;
            show_text(value, count);
        } else {
            if (count < 0) throw Refusal{"the length of the returned array is not known."};
            putc('[', reply);
            for (long at = 0; at < count; at++) fputs(at ? "," : "", reply), show(value[at]);
            putc(']', reply);
        }
    } else if constexpr (requires { value.begin(); } || requires { begin(value); }) {
        const char *mark = "";
        fputs(Map<T> ? "{\"map\":[" : Keyed<T> ? "{\"view\":[" : "[", reply);
        for (auto &&item : value) fputs(mark, reply), show(item), mark = ",";
        fputs(Keyed<T> ? "]}" : "]", reply);
    } else if constexpr (requires { get<0>(value); }) {
        show_tuple(value);
    } else if constexpr (requires { value.flip(); !value; }) {
        show(!!value);
    } else {
        fputs("{\"other\":[\"<a value of another type>\",true]}", reply);
    }
}

template <class T> struct Argument {
    T value{};
    long count = read(value);
};

// Makes the call, and shows its value unless the answer is elsewhere.
void answer(auto call, auto &...arguments) {
    bool is_returned = !prints && holder < 0;
    if constexpr (OneOf<decltype(call()), void>) {
        call();
        if (is_returned) fputs("null", reply);
    } else if (auto &&value = call(); is_returned) {
        // Arithmetic turns a character into an int.
        if constexpr (OneOf<decltype(value), int>) {
            if (gives_text) return show(char32_t(value));
        }
        show(value);
    }
    int place = 0;
    ((place++ == holder ? show(arguments.value, arguments.count) : void()), ...);
    if (prints) fputs("null", reply);
}

inline int serve(char **options, const char *greeting, void (*call)()) {
    FILE *requests = fdopen(3, "r"), *replies = fdopen(4, "w");
    char *line = 0, *text;
    size_t capacity = 0, size;
    prints = !strcmp(options[3], "print");
    holder = prints || !strcmp(options[3], "return") ? -1 : atoi(options[3]);
    reply = open_memstream(&text, &size);
    fflush(stdout);
    fprintf(replies, "%s\n", greeting);
    while (fflush(replies), getline(&line, &capacity, requests) > 0) {
        cursor = line;
        try {
            call();
        } catch (Refusal refusal) {
            rewind(reply);
            fprintf(reply, "!TypeError: %s", refusal.why);
        }
        while (Owned::latest) delete Owned::latest;
        fputs(options[6], stdout);
        fflush(stdout);
        putc('\n', reply);
        fflush(reply);
        fwrite(text, 1, size, replies);
        rewind(reply);
    }
    return 0;
}

inline void expect(long count) {
    if (read_count('l') != count) throw Refusal{"the function takes another number of arguments."};
}

}  // namespace judge_driver
