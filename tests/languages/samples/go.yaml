answers:
  - style: program
    challenge: subtract
    source: package main;import."fmt";func main(){var a,b int;Scan(&a,&b);Print(a-b)}
    twin: [a-b, a+b]
  - style: literal
    challenge: reverse
    source: func(s string)(r string){for _,c:=range s{r=string(c)+r};return}
    twin: [string(c)+r, r+string(c)]
  - style: declaration with an import
    challenge: odd
    source: "import.\"math/bits\"\nfunc f(n uint)bool{return TrailingZeros(n)<1}"
    twin: ['<1', '<2']
functions:
  outermost: "func g(n int)int{_=\"f(n)\";return n/* unlike f(n) */}\nfunc f(n int)int{return 2*h(n)}\nfunc h(n int)int{return n}"
  subtract: func f(a,b int)int{return g(a)-b};func g(a int)int{return a}
  text: func(s string)string{return s}
  grid: func f[T any](g[][]T)[][]T{return g}
  map: f:=func(m map[string]int)any{return m}
  total: func(l[]int)(s int){for _,x:=range l{s+=x};return}
  halve: func(x float64)float64{return x/2}
  truth: func(n int8)bool{return n>0}
  prints: import."fmt";func(a,b int){Print(a-b)}
  mutates: func(l[]int){for i:=range l{l[i]++}}
  raises: func(n int)int{return n*n/n}
  curried: func(a int)func(int)int{return func(b int)int{return a-b}}
  unparsed: func(a,b int)int{return a-}
rps: >-
  func(n int,a,b[]int)(x,y int){for i,v:=range a{d:=b[(i+1)%3];if v+d>n{x+=v+d-n};if v<d{d=v};y+=d};return}
