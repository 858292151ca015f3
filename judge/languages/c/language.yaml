title: C (gcc)
aliases: [gcc]
heading: '(gnu |ansi |k&r )?c ?(89|90|99|11|17|23)?( \(?(gcc|clang|tcc)\b[^()]*\)?)?( (function|program))?'
extensions: [c]
keeps_extensions: true
function_like: '(?s)\A(?!.*main)'
program: [gcc]
# -fpermissive keeps implicit int and implicit declarations legal in gcc 14 and later.
compile: ["{program}", -std=gnu17, -fpermissive, -fcommon, -w, -O0, "{flags}", "{source}", -o, "{built}", -lm]
run: ["{built}"]
flags: [-lm, -O1, -O2, -O3, -std=c89, -std=gnu89, -funsigned-char]
ordered_flags: [-O1, -O2, -O3, -std=c89, -std=gnu89]
reserves_memory: true
falsy: ["false", "0"]
smoke: main(){printf("%d",6*7);}
install: apt install gcc, or xcode-select --install
