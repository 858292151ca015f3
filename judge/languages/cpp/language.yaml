title: C++ (gcc)
aliases: [c++]
heading: '(gnu )?(c\+\+|cpp|g\+\+) ?(98|03|0x|11|14|17|20|23)?( \(?(gcc|g\+\+)[^()]*\)?)?( (function|lambda|program))?'
stands_in_for: '(c\+\+|cpp) ?(\d\d)? ?\(?(clang|msvc|visual|vc)(?!.*(gcc|g\+\+)).*'
extensions: [cpp, cc, cxx]
keeps_extensions: true
function_like: '(?s)\A(?!.*\bmain\b)'
program: [g++]
# -Wno-error= stands in for -fpermissive where g++ is clang, as on macOS.
compile: ["{program}", -std=gnu++20, -fpermissive, -w,
  -Wno-error=narrowing, -Wno-error=register, -Wno-error=return-type,
  -O0, "{flags}", "{source}", -o, "{built}"]
run: ["{built}"]
# The driver needs C++20, whatever the flags say.
compile_function: ["{program}", -fpermissive, -w,
  -Wno-error=narrowing, -Wno-error=register, -Wno-error=return-type,
  -O0, "{flags}", -std=gnu++20, -iquote, "{folder}", "{home}/call.cpp", -o, "{built}"]
driver: ["{built}"]
driver_input: tokens
calls: [function, curried, grouped]
typings:
  long: generic integers as long long
  pointers: generic text and lists as pointers, ended by a zero
  list: generic lists as std::list
notes: >-
  GNU C++20 with `-O0`. clang may stand in for g++, but refuses implicit `int`. A function,
  template, lambda or macro, in a source with no `main`, always built as C++20. It pays for each
  `#include` and `using`. Spare reference parameters hold the answer. A pointer gets no length,
  and template metaprograms are not taken.
flags: [-lm, -O0, -O1, -O2, -O3, -std=gnu++11, -std=gnu++17, -std=c++11, -std=c++14, -std=c++17, -std=c++20, -w]
ordered_flags: [-O0, -O1, -O2, -O3, -std=gnu++11, -std=gnu++17, -std=c++11, -std=c++14, -std=c++17, -std=c++20]
reserves_memory: true
falsy: ["false", "0"]
out_of_memory: std::bad_alloc
missing_library: 'fatal error: \W?([\w./]+\.h\w*)'
tested_with: "g++ 12, clang 14"
smoke: "#import<cstdio>\nint main(){printf(\"%d\",6*7);}"
packages: {apt: [g++]}
smoke_function: "[](int n){return n*7;}"
install: xcode-select --install
