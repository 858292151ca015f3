answers:
  - {style: bare macro, challenge: subtract, source: "[-]", twin: ["-", "+"], found: {as: function}}
  - {style: recursive macro that quits, challenge: total, source: "[q]sq[z1=q+lfx]sf", twin: ["+", "*"], found: {function: f}}
  - {style: macro that leaves a list, challenge: increment, source: "[1+Sxz0<aLx]sa", twin: ["1", "2"]}
functions:
  outermost: "[[f]s.]sg[lhx2*]sf[]sh"
  subtract: "[-]"
  text: "[]sf"
  total: "[+z1<a]sa[0z1<a]"
  halve: 9k[2/]
  truth: "[1-d1+d*vrd*v-1+2/]"
  prints: "[-n]"
  raises: "[dd*r/]"
  unparsed: "[-"
lacks:
  grid: its stack has only numbers and strings
  map: its stack has only numbers and strings
  mutates: its stack has only numbers and strings
rps: "[scsasbszsysxsn0lxla+ln-lylc+ln-lzlb+ln-[r]sr[d3Rd3R<rs.]dsmxlmxlmx[d3Rd3R>rs.]smlxlalmxlylclmx+lzlblmx+]"
