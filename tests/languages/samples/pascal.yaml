answers:
  - {style: program, challenge: subtract, source: "var a,b:int64;begin read(a,b);write(a-b)end.", twin: [a-b, a+b]}
  - {style: boolean, challenge: odd, source: "var n:word;begin read(n);write(odd(n))end.", twin: [odd(n), n>3]}
  - {style: real, challenge: halve, source: "var x:real;begin read(x);write(x/2)end.", twin: ["2", "3"]}
