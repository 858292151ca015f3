title: C (gcc)
aliases: [gcc]
heading: '(gnu |ansi |k&r )?c ?(89|90|99|11|17|23)?( \(?gcc\b[^()]*\)?)?( (function|program))?'
stands_in_for: '(ansi )?c ?(\d\d)? ?\(?(clang|tcc|msvc|visual|turbo|borland)\b(?!.*gcc).*'
extensions: [c]
keeps_extensions: true
function_like: '(?s)\A(?!.*\bmain\b)'
program: [gcc]
# -fpermissive keeps implicit int and implicit declarations legal in gcc 14 and later, and
# -Wno-error= does so where gcc is clang, as on macOS.
compile: ["{program}", -std=gnu17, -fpermissive, -fcommon, -w,
  -Wno-error=implicit-int, -Wno-error=implicit-function-declaration, -Wno-error=int-conversion,
  -Wno-error=incompatible-pointer-types, -Wno-error=return-type,
  -O0, "{flags}", "{source}", -o, "{built}", -lm]
run: ["{built}"]
# Without position-independent code, addresses fit in the int of an untyped parameter.
compile_function: ["{program}", -std=gnu17, -fpermissive, -fcommon, -w,
  -Wno-error=implicit-int, -Wno-error=implicit-function-declaration, -Wno-error=int-conversion,
  -Wno-error=incompatible-pointer-types, -Wno-error=return-type,
  -O0, "{flags}", -fno-pie, -no-pie, -include, "{folder}/call.h",
  "{home}/call.c", "{folder}/driver.c", -o, "{built}", -lm]
driver: ["{built}"]
driver_input: tokens
calls: [function]
bare_arrays: true
typings:
  bytes: text as bytes, whatever the type of its pointer
  counted: the length of the answer as the return value
  ended: the answer ended by a zero
notes: >-
  GNU C17 with `-O0 -lm`, in which implicit `int` is legal. clang may stand in for gcc, but
  refuses a `main` whose second parameter is not `char**`. A function or a `#define` macro, in a
  source with no `main`. Spare K&R parameters hold junk, an array is followed by zeros, and `int*`
  takes text as a wide string. Returning by assignment needs gcc on x86-64. Structs and variadic
  functions are not taken.
flags: [-lm, -O0, -O1, -O2, -O3, -std=c89, -std=gnu89, -std=c99, -std=gnu99, -std=c11, -funsigned-char, -fno-signed-char, -trigraphs, -w]
ordered_flags: [-O0, -O1, -O2, -O3, -std=c89, -std=gnu89, -std=c99, -std=gnu99, -std=c11]
# A standard turns trigraphs on or off.
ordered_with: {-trigraphs: [-std=gnu89, -std=gnu99]}
reserves_memory: true
falsy: ["false", "0"]
missing_library: 'fatal error: \W?([\w./]+\.h)'
tested_with: "gcc 12, clang 14"
smoke: main(){printf("%d",6*7);}
packages: {apt: [gcc, libc6-dev]}
smoke_function: f(n){return n*7;}
install: xcode-select --install
