answers:
  - {style: lambda, challenge: subtract, source: "{x-y}", twin: ["-", "+"], found: {as: function}}
  - {style: train, challenge: odd, source: "1=2!", twin: ["1", "0"]}
  - {style: program that prints, challenge: hello, source: '`0:"Hello, golf!"', twin: ["!", "?"]}
functions:
  outermost: "g:{\"f\"} / unlike f\nf:{2*h x}\nh:{x}"
  subtract: "-"
  text: "{x}"
  grid: "{++x}"
  map: "{x}"
  total: 0+/
  halve: "%[;2]"
  truth: 0<
  prints: "{`0:$x-y}"
  raises: "{$[x;x;`a+1]}"
  unparsed: "{x-"
lacks:
  mutates: arguments are values
rps: "{z:z 1 2 0;(|/0,y+z-x;+/y&z)}"
