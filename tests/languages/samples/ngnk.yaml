answers:
  - {style: lambda, challenge: subtract, source: "{x-y}", twin: ["-", "+"], found: {as: function}}
  - {style: lone verb, challenge: reverse, source: "|", twin: ["|", "?"]}
  - {style: train, challenge: odd, source: "1=2!", twin: ["1", "0"]}
  - {style: named function with a helper, challenge: increment, source: "g:1+;f:{g'x}", twin: ["1", "2"]}
  - {style: text that is shown, challenge: hello, source: '"Hello, ","golf!"', twin: ["!", "?"]}
  - {style: program that shows a list, challenge: increment, source: '1+`I$" "\*0:0', twin: ["1", "2"], found: {as: stdin}}
functions:
  outermost: "g:{\"f\"} / unlike f\nf:{2*h x}\nh:{x}"
  subtract: "-"
  text: "{x}"
  grid: "{++x}"
  map: "{x}"
  total: +/
  halve: "%[;2]"
  truth: 0<
  prints: "{`1:$x-y}"
  raises: "{$[x;x;`a+1]}"
  unparsed: "{x-"
lacks:
  mutates: arguments are values
rps: "{z:z 1 2 0;(|/0,y+z-x;+/y&z)}"
