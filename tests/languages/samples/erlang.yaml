answers:
  - {style: program, challenge: hello, source: 'main(_)->io:put_chars("Hello, golf!").', twin: [golf, gulf]}
functions:
  outermost: "g(N)->\"f(N)\",N. % unlike f(N)\nf(N)->2*h(N).\nh(N)->N."
  subtract: fun(A,B)->A-B end.
  text: {source: f(S)->S., input: default+types:text}
  grid: "-module(m).\n-export([f/1]).\nf(G)->G."
  map: {source: F=fun(M)->M end., input: default+types:text}
  total: fun lists:sum/1
  halve: f(X)->X/2.
  truth: f(N)->N>0.
  prints: f(A,B)->io:write(A-B).
  raises: f(N)->N*N div N.
  curried: f(A)->fun(B)->A-B end.
  unparsed: f(A,B)->(A-B.
lacks:
  mutates: its values never change
rps: f(N,A,[X,Y,Z])->P=lists:zip(A,[Y,Z,X]),[lists:max([0|[I+J-N||{I,J}<-P]]),lists:sum([min(I,J)||{I,J}<-P])].
