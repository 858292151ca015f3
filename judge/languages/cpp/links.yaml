tio: [cpp-gcc, cpp-clang]
ato: [cplusplus_gcc]
tio_flags: cflags
