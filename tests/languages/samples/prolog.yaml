answers:
  - {style: predicate, challenge: subtract, source: "f(A,B,R):-R is A-B.", twin: [A-B, A+B]}
  - {style: operator, challenge: total, source: "[]+0. [H|T]+S:-T+R,S is R+H.", twin: [R+H, R-H]}
  - {style: succeeds or fails, challenge: odd, source: "\\N:-N mod 2>0.", twin: ["2", "3"]}
  - style: helper last, and reached through a meta-call
    challenge: increment
    source: "f(L,M):-maplist(g,L,M). g(X,Y):-Y is X+1."
    twin: [X+1, X+2]
  - {style: answer first, challenge: double, source: "R*N:-R is N+N.", twin: [N+N, N+1]}
  - {style: program, challenge: hello, source: ":-write('Hello, golf!').", twin: ["!", "?"]}
functions:
  outermost: "g(N,N):-_=\"f(N,R)\"/* unlike f(N,R) */.\nf(N,R):-h(N,M),R is 2*M.\nh(N,N)."
  subtract: f(A,B,R):-R is A-B.
  text: X+X.
  grid: X+X.
  map: X+X.
  total: L+S:-sum_list(L,S).
  halve: X+Y:-Y is X/2.
  truth: f(N):-N>0.
  prints: A+B:-X is A-B,write(X).
  raises: N+R:-R is N*N//N.
  unparsed: f(A,B,R):-R is (A-B.
lacks:
  mutates: terms do not change
rps: f(N,[A,B,C],[D,E,F],[X,Y]):-X is max(max(N,A+E),max(B+F,C+D))-N,Y is min(A,E)+min(B,F)+min(C,D).
