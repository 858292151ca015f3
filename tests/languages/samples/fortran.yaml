answers:
  - {style: program, challenge: subtract, source: "read*,i,j;print*,i-j;end", twin: [i-j, i+j]}
  - {style: logical, challenge: odd, source: "read*,n;print*,mod(n,2)>0;end", twin: ["2", "3"]}
  - {style: real, challenge: halve, source: "read*,x;print*,x/2;end", twin: ["2", "3"]}
  - {style: text, challenge: hello, source: "print*,'Hello, golf!';end", twin: [Hello, " Hello"]}
