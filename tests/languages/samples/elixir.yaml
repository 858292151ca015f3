answers:
  - style: program
    challenge: hello
    source: IO.puts"Hello, golf!"
    twin: [golf, gulf]
  - style: def with no module
    challenge: total
    source: "def f([]),do: 0\ndef f([h|t]),do: g h,f t\ndef g(a,b),do: a+b"
    twin: [a+b, a-b]
functions:
  outermost: "def g(n)do \"f(n)\" # unlike f(n)\nn end\ndef f(n),do: 2*h(n)\ndef h(n),do: n"
  subtract: '&-/2'
  text: fn s->s end
  grid: "import Enum\nf=&map(&1,fn r->List.to_tuple r end)"
  map: 'defmodule M do def f(m,_\\0),do: m end'
  total: '&Enum.sum/1'
  halve: '& &1/2'
  truth: '&(if &1>0,do: 0)'
  prints: '&IO.write &1-&2'
  raises: '&div(&1*&1,&1)'
  curried: fn a->&a-&1 end
  endless: Stream.unfold 0,&{&1*&1,&1+1}
  unparsed: fn a,b->(a-b end
lacks:
  mutates: values cannot change
rps: |-
  fn n,[a,b,c],[d,e,f]->{Enum.max([0,a+e-n,b+f-n,c+d-n]),min(a,e)+min(b,f)+min(c,d)}end
