answers:
  - style: program
    challenge: double
    source: main=readLn>>=print.(*2)
    twin: ['*2', '+2']
  - style: point-free, after an import and a helper
    challenge: reverse
    source: "import Data.List\na#b=b:a;foldl'(#)[]"
    twin: ['b:a', 'a++[b]']
  - style: clauses, before the helper that they call
    challenge: total
    source: "f[]=0\nf(x:r)=x%f r\nf%g=h where h=f+i;i=g"
    twin: ['f+i', 'f*i']
functions:
  outermost: "g n=const n\"f n\"{- unlike f n -}\nf n=2*h n\nh n=n"
  subtract: a#b=a-b
  text: id
  grid: map(map(+0))
  total: f=sum
  halve: (/2)
  truth: f n|n>0=1>0|1>0=0>1
  prints: (putStr.).(show.).(-)
  raises: \n->div(n*n)n
  endless: l=map(^2)[0..]
  unparsed: f a b=(a-b
lacks:
  map: a map is given as a list of pairs
  mutates: values cannot change
rps: |-
  f n[a,b,c][d,e,g]=(maximum[0,a-n+e,b-n+g,c-n+d],min a e+min b g+min c d)
