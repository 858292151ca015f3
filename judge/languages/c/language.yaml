title: C (gcc)
aliases: [gcc]
heading: '(gnu |ansi |k&r )?c ?(89|90|99|11|17|23)?( \(?(gcc|clang|tcc)\b[^()]*\)?)?( (function|program))?'
extensions: [c]
keeps_extensions: true
function_like: '(?s)\A(?!.*main)'
program: [gcc]
# -fpermissive keeps implicit int and implicit declarations legal in gcc 14 and later, and
# -Wno-error= does so where gcc is clang, as on macOS.
compile: ["{program}", -std=gnu17, -fpermissive, -fcommon, -w,
  -Wno-error=implicit-int, -Wno-error=implicit-function-declaration, -Wno-error=int-conversion,
  -Wno-error=incompatible-pointer-types, -Wno-error=return-type,
  -O0, "{flags}", "{source}", -o, "{built}", -lm]
run: ["{built}"]
flags: [-lm, -O0, -O1, -O2, -O3, -std=c89, -std=gnu89, -std=c99, -std=gnu99, -std=c11, -funsigned-char, -fno-signed-char, -trigraphs, -w]
ordered_flags: [-O0, -O1, -O2, -O3, -std=c89, -std=gnu89, -std=c99, -std=gnu99, -std=c11]
# A standard turns trigraphs on or off.
ordered_with: {-trigraphs: [-std=gnu89, -std=gnu99]}
reserves_memory: true
falsy: ["false", "0"]
tested_with: "gcc 12, clang 14"
smoke: main(){printf("%d",6*7);}
packages: {apt: [gcc, libc6-dev]}
install: xcode-select --install
