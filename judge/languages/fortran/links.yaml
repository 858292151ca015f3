tio: [fortran-gfortran]
ato: [gfortran]
tio_flags: cflags
