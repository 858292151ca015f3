answers:
  - {style: program, challenge: halve, source: "print_float(read_float()/.2.)", twin: ["2", "3"]}
  - {style: expression, challenge: increment, source: "open List;;map((+)1)", twin: ["1", "2"]}
  - {style: recursive, challenge: total, source: "let rec f=function[]->0|h::t->h+f t", twin: [h+, h-]}
  - style: helpers that hide the library's names
    challenge: double
    source: let(^)=(+)let f n=let m=n in m^n
    twin: [(+), (-)]
functions:
  outermost: "let g n=ignore\"f n\";n(* unlike f n *)\nlet rec f n=2*h n and h n=n"
  subtract: (-)
  text: fun s->s
  grid: fun g->g
  map: fun m->m
  total: List.fold_left(+)0
  halve: fun x->x/.2.
  truth: (<)0
  prints: fun a b->print_int(a-b)
  mutates: {source: "fun a->Array.iteri(fun i x->a.(i)<-x+1)a", input: "default+types:array"}
  raises: fun n->n*n/n
  unparsed: fun a b->(a-b
rps: fun n[a;b;c][d;e;f]->max(max n(a+e))(max(b+f)(c+d))-n,min a e+min b f+min c d
