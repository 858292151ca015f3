tio: [c-gcc, c-clang, c-tcc]
ato: [c_gcc, clang]
tio_flags: cflags
always_flags: [-lm]
functions:
  opening: 'int main() {'
  returns_by_type:
    integer: '  printf("%d\n", $call);  // $expected'
    boolean: '  printf("%d\n", $call);  // $expected'
    text: '  printf("%s\n", $call);  // $expected'
  prints: '  $call; puts("");  // $expected'
  closing: '}'
  constants: ["0", "1", "0"]
  text: '(char[]){$value}'
  list: '(int[]){$items}'
  table: ''
  map: ''
