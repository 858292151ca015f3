answers:
  - style: program
    challenge: hello
    source: fn main(){print!("Hello, golf!")}
    twin: [golf, gulf]
  - style: closure whose result needs a type
    challenge: reverse
    source: '|s|s.chars().rev().collect()'
    twin: [.rev(), '']
  - style: untyped closure that needs other types than the first
    challenge: total
    source: '|a|a.pop().unwrap()+a.iter().sum::<u16>()'
    twin: ['()+a', '()*a']
  - style: iterator as the result
    challenge: increment
    source: '|a:&[i32]|a.iter().map(|x|x+1)'
    twin: [x+1, x+2]
functions:
  outermost: "fn g(n:i32)->i32{\"f(n)\";n/* unlike f(n) */}fn f(n:i32)->i32{2*h(n)}fn h(n:i32)->i32{n}"
  subtract: fn f(a:i32,b:i32)->i32{g(a)-b}fn g(a:i32)->i32{a}
  text: str::to_owned
  grid: '|g|g'
  map: 'use std::collections::*;|m:BTreeMap<String,u8>|m'
  total: 'let f=|a:&[_]|a.iter().sum();'
  halve: '|x|x/2.'
  truth: '|n|n>0'
  prints: '|a,b|print!("{}",a-b)'
  mutates: '|a|for x in a{*x+=1}'
  raises: '|n|n*n/n'
  curried: '|a|move|b|a-b'
  unparsed: '|a,b|a-'
rps: >-
  |n:i64,a:&[i64],b:&[i64]|(0..3).fold((0,0),|(x,y),i|(x+0.max(a[i]+b[(i+1)%3]-n),y+a[i].min(b[(i+1)%3])))
