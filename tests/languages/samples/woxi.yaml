answers:
  - {style: pure function, challenge: subtract, source: "#-#2&", twin: ["-", "+"], found: {as: function}}
  - {style: built-in, challenge: total, source: Tr, twin: [Tr, Max]}
  - {style: definition by cases, challenge: double, source: "f@0=0;f@n_:=f[n-1]+2", twin: ["+2", "+3"], found: {function: f}}
  - {style: private-use arrow and floor brackets, challenge: odd, source: "n\uF4A1n>2⌊n/2⌋", twin: ["n/2", "n/3"]}
  - {style: exact result, challenge: halve, source: "Sqrt[2]#/Sqrt[8]&", twin: ["8", "7"]}
  - {style: program, challenge: double, source: "Print[2Input[]]", twin: ["2", "3"]}
functions:
  outermost: "g[n_]:=(\"f[n]\";n(* unlike f[n] *));f[n_]:=2h[n];h[n_]:=n"
  subtract: Subtract
  text: "#&"
  grid: Transpose@*Transpose
  map: f=#&
  total: Plus@@#&
  halve: "f@x_:=x/2"
  truth: "#>0&"
  prints: WriteString["stdout",#-#2]&
  raises: If[#==0,lacking[#],#]&
  curried: "a\uF4A1(a-#&)"
  unparsed: (#-#2&
lacks:
  mutates: its lists are values
rps: "{Max[0,#2+RotateLeft@#3-#],Tr[Min/@Thread@{#2,RotateLeft@#3}]}&"
