answers:
  - {style: implicit input, challenge: subtract, source: "-(", twin: ["-", "+"], found: {as: literal}}
  - {style: text, challenge: reverse, source: R, twin: [R, "{"]}
  - {style: numbers that are printed in quotes, challenge: increment, source: ">§", twin: [">", "<"]}
  - {style: only 1 is truthy, challenge: odd, source: "È>", twin: ["È", "É"]}
  - {style: a recursion that remembers its terms, challenge: double, source: "0λèÌ", twin: ["Ì", ">"]}
  - {style: a flag, challenge: total, source: O, twin: [O, P], flags: --no-lazy}
rps: "²³À+¹-0ªà²³À‚øεß}O‚"
