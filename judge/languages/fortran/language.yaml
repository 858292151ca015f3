title: Fortran (GFortran)
aliases: [gfortran]
heading: '(gnu |g)?fortran ?(77|90|95|2003|2008|2018)?\+?( \(?(gfortran|gcc|gnu)( v?[\d.]+)?\)?)?'
notes: >-
  Programs only, in free form unless given `-ffixed-form`. The space with which `print*` starts a line
  need not be part of a text.
extensions: [f90, f95]
function_like: '(?i)\A\s*(\w+ )?(function|subroutine)\b'
program: [gfortran]
compile: ["{program}", -w, -ffree-line-length-none, "{flags}", "{source}", -o, "{built}"]
run: ["{built}"]
flags: [-ffixed-form, -ffree-form, -cpp, -fdec, -fbackslash, -fdefault-integer-8, -fdefault-real-8, -std=legacy]
ordered_flags: [-ffixed-form, -ffree-form]
ways: [stdin, lines, argv]
reserves_memory: true
falsy: ["false"]
out_of_memory: Cannot allocate memory|Allocation would exceed memory limit
misread: 'Fortran runtime error: (End of file|Bad)'
tested_with: "GFortran 12"
smoke: print*,6*7;end
packages: {apt: [gfortran], brew: [gcc]}
