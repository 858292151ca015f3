# Golfers' rewrites, for `judge shave`. They match tokens and know no precedence, so a result is
# often wrong. Each is screened.
#
#   BEFORE → AFTER → ANOTHER   ↔ goes both ways
#   V to Y   a name; a new one if only AFTER has it     M, N   an integer; «N+1» is worked out
#   P to R   an operand, with its members and calls     A to D a value, with no `,` or `;`
#   E, F     values parted by commas                    S to U any tokens, or none
#
# `convention` marks rules that only work under another convention, which is then detected afresh.

- name: an arrow function
  rules: |
    function V(S){T} → V=(S)=>{T}; → V=(S)=>{T} → (S)=>{T}
    function V(S){return E} → V=(S)=>E; → V=(S)=>(E); → (S)=>E → (S)=>(E)
    function(S){T} → (S)=>{T}
    =>{return E} → =>E → =>(E)
    =>{E;return F} → =>(E,F)
    =>{E} → =>E → =>(E)
    =>{S;return E} → =>eval("S;E") → =>eval('S;E') → =>eval(`S;E`)
    =>{S{T}return E} → =>eval("S{T}E") → =>eval('S{T}E') → =>eval(`S{T}E`)
    (V)=> → V=>
    ()=> → V=>
    (V=>A)(B) → (V=B,A)
    (S)=>(V=A,E) → (S,V=A)=>E → (S,V=A)=>(E)
    V=>(W=A,E) → (V,W=A)=>E
    (E,A) → (E)&&A → (E)||A
    (A,B) → A&&B → A||B → A|B

- name: other control flow
  rules: |
    {E} → E; → E
    {if(E)S} → if(E)S; → if(E)S
    {for(S)T} → for(S)T; → for(S)T
    E;F → E,F
    E;return F → return E,F
    return E,F → E;return F
    E;if(F) → if(E,F)
    E;for(;S) → for(E;S)
    E;for(F;S) → for(E,F;S)
    E;for(V of P) → for(V of(E,P))
    while(E) → for(;E;)
    if(A)B;else C → A?B:C
    if(A)B → A&&B → A&&(B) → A?B:0
    if(A)return B;return C → return A?B:C
    if(A)return B;E;return C → return A?B:(E,C)
    if(A){E;continue}F → A?(E):(F)
    A&&(V=B) → V=A?B:V → A?V=B:0
    A&&(V+=B) → V+=A&&B → V+=A?B:0 → V+=(A)*B
    A&&(E) → A?E:0
    A||(E) → A?0:E
    A?V=B:V=C → V=A?B:C
    A?V+=B:V+=C → V+=A?B:C
    !P?A:B → P?B:A
    A!=B?C:D → A-B?C:D → A==B?D:C
    A==B?C:D → A-B?D:C
    A>=B?C:D → A<B?D:C
    A<=B?C:D → A>B?D:C
    A?B:0 → A&&B → (A)*B → B*(A)
    A?0:B → !A*B → !(A)*B
    A?1:0 → +A → A
    A?1:B → A||B

- name: another form of iteration
  rules: |
    for(V of P)E → P.map(V=>E) → P.map(V=>(E))
    for([S]of P)E → P.map(([S])=>E) → P.map(([S])=>(E))
    for(V of P){S} → P.map(V=>{S});
    P.map(V=>A) → for(V of P)A
    P.map(V=>{S}) → for(V of P){S}
    for(V=0;V<P.length;V++) → for(V in P) → for(V=0;P[V];V++)
    for(V=0;V<A;V++) → for(V=A;V--;)
    for(E,V=0;V<A;V++) → for(E,V=A;V--;)
    for(V=1;V<=A;V++) → for(V=0;V++<A;)
    for(V of Object.keys(A)) → for(V in A)
    for([V,W]of Object.entries(P)){S} → for(V in P){W=P[V];S}
    for([V,W]of Object.entries(P))E → for(V in P)W=P[V],E
    for(V of Object.values(P))E → for(W in P)V=P[W],E
    .forEach( → .map(
    .filter( → .map(
    .some( ↔ .find(
    .reduce(((S)=>A),B) → .reduce((S)=>A,B)
    P.reduce((V,W)=>V+W,0) → eval(P.join`+`)
    P.reduce((V,W)=>V+W) → eval(P.join`+`)
    P.reduce((V,W)=>V+A,0) → P.map(W=>X+=A,X=0)&&X
    V=A,P.map(B) → P.map(B,V=A)
    P.map(A),B → P.map(A)&&B
    P.every(V=>A) → !P.some(V=>!A)
    Array.from(A) → [...A]
    Array.from({length:A},B) → [...Array(A)].map(B)

- name: a shorter call
  rules: |
    Math.floor(A) → (A|0) → A|0 → ~~(A) → ~~A
    Math.trunc(A) → (A|0) → A|0 → ~~A
    Math.round(A) → (A+.5|0)
    Math.pow(A,B) → A**B → (A)**(B)
    Math.sqrt(A) → A**.5 → (A)**.5
    Math.abs(A) → (A<0?-A:A)
    Math.min(A,B) → (A<B?A:B) → ((V=A)<B?V:B) → (A<(V=B)?A:V) → ((V=A)<(W=B)?V:W)
    Math.max(A,B) → (A>B?A:B) → ((V=A)>B?V:B) → (A>(V=B)?A:V) → ((V=A)>(W=B)?V:W)
    Math.max(0,A) → (V=A)>0&&V → (V=A,V>0)*V
    Math.sign(A) → A
    Number(A) → +A
    parseInt(A,10) → +A
    parseInt(A) → +A → ~~A
    parseFloat(A) → +A
    String(A) → A+"" → A
    Boolean(A) → !!A → A
    P.toString() → P+""
    Number.isInteger(A) → +A
    "number"==typeof P → +P → P>0
    "string"==typeof P → P.at → !+P
    P.split("") → [...P]
    .split(" ") → .split` `
    .join("") → .join``
    .join(" ") → .join` `
    .join(",") → +""
    .charAt(A) → [A]
    .charCodeAt(0) → .charCodeAt()
    .indexOf( → .search(
    .substring( → .slice(
    .includes( → .match(
    P.includes(A) → ~P.indexOf(A)
    P.push(A) → P=[...P,A]
    P.concat(A) → [...P,...A]
    P[P.length-1] → P.at(-1) → P.pop()
    P.length>0 → P[0] → P+""
    P.length>N → P[N]
    P.length==N → P[«N-1»] → !P[N]
    N==P.length → P[«N-1»] → !P[N]
    P.length==0 → !P[0] → P==""
    P.length=0 → P=[]
    .sort((V,W)=>V-W) → .sort()
    new Array( → Array(
    new Map → {}
    .get(A) → [A]
    .has(A) → [A]
    .set(A,B) → [A]=B
    delete P → P=0
    Infinity → 1/0
    undefined → 0
    void 0 → 0
    null → 0
    !0 → 1
    !1 → 0
    true → 1
    false → 0

- name: a shorter condition
  rules: |
    === → ==
    !== → !=
    && → & → *
    || → | → +
    >=N → >«N-1»
    <=N → <«N+1»
    ==N → >«N-1» → <«N+1»
    N==P → P>«N-1» → P<«N+1» → P==N
    0==P → !P
    P==0 → !P
    0!=P → P
    P!=0 → P
    != → - → ^
    A&&B → B&&A → A?B:0
    A||B → B||A

- name: a shorter assignment
  rules: |
    P=P+A → P+=A
    P=P-A → P-=A
    P=P*A → P*=A
    P=P||A → P||=A
    P=(P||0)+1 → P=-~P
    (P||0) → ~~P
    P+=1 → P++ → ++P
    P-=1 → P-- → --P
    P++ ↔ ++P
    V=P,W=P → V=W=P
    V=X=P,W=P → V=X=W=P
    V=P;W=P → V=W=P
    V=P[0],W=P[1] → [V,W]=P
    A,B → B,A
    (P+1) → -~P
    (P-1) → ~-P
    P-Q-1 → P+~Q
    P-(Q-R) → P-Q+R

- name: a sign for three outcomes
  rules: |
    A<B?P:A>B?Q:R → A-B
    A<B?P:B<A?Q:R → A-B
    A>B?P:A<B?Q:R → A-B
    A>B?P:B>A?Q:R → A-B

- name: another convention
  convention: true
  rules: |
    (V,W)=> → V=>W=> → V=> → W=>
    (V,W,X)=> → V=>W=>X=> → (W,X)=>
    =>(E,V) → =>E → =>(E)
    ;return V} → }
    console.log(A) → print(A) → A
    [[S],V] → [S,V]
