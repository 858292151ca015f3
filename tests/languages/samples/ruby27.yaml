answers:
  - {style: program, challenge: double, source: "$_=$_.to_i*2", flags: -p, twin: ["2", "3"]}
  - {style: a name that Ruby 3 lacks, challenge: odd, source: "->n{n.odd? ==TRUE}", twin: ["TRUE", "FALSE&&n>2"]}
functions_of: ruby
rps: "->n,a,b{z=a.zip b.rotate;[[n,*z.map(&:sum)].max-n,z.sum(&:min)]}"
