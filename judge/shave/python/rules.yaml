# Golfers' rewrites, for `judge shave`. A rule need not always be right, or save anything: each
# result is screened, and one that saves nothing may open the way to one that does.
#
#   BEFORE → AFTER → ANOTHER   ↔ goes both ways, and ¶ is a line end
#   A to L        any expression          M, N      an integer; sums and products are worked out
#   V to Y        a variable; a new one if only AFTER has it
#   S             one or more statements  T, U      none or more
#   *Q, *R        any items               *P        all the parameters
#   for G in G    any `for` and `if` clauses
#   @             any arithmetic operator           is, is not   any two comparisons
#   PUT(A, B, C)  A with C in place of B
#
# `sound` marks rules that keep the meaning of any program. `convention` marks those that only
# work under another convention, which is then detected afresh.

- name: a lambda for a def
  sound: true
  rules: |
    def V(*P):return A ↔ V=lambda *P:A

- name: a conditional expression
  sound: true
  rules: |
    if A:return B¶return C ↔ return B if A else C
    if A:return B¶else:return C → return B if A else C
    if A:V=B¶else:V=C ↔ V=B if A else C
    B if not A else C → C if A else B

- name: simpler control flow
  sound: true
  rules: |
    if A:T;return B¶else:S → if A:T;return B¶S
    if not A:S¶else:T → if A:T¶else:S
    if A:¶ if B:S → if A and B:S
    while True:S → while 1:S

- name: other control flow
  rules: |
    if __name__=="__main__":S → S
    if A:T;continue¶S → if A:T¶else:S → if not A:S
    if A:S¶else:T → if not A:T¶else:S → T¶if A:S → S¶if not A:T
    if A:S¶elif B:T → if A:S¶if B:T
    if A:S¶elif B:S → if A or B:S
    if A:S¶if B:S → if A or B:S
    if A:S¶elif B:T¶else:U → if B:T¶elif A:S¶else:U
    if A:S¶elif B:T → if B:T¶elif A:S
    if A:¶ S¶ if B:T → if A:S¶if B:T
    if A:B → A and B → A==0 or B
    if not A:B → A or B
    if A:B¶else:C → B if A else C
    if A:B+=C → B+=C*A → B+=A and C
    if A:B-=C → B-=C*A
    if A:B=C → B=[B,C][A] → B=C if A else B → B=A and C or B
    if A:B=0 → B*=not A
    if A:B=[] → B*=not A
    if A:B+=C;D=[] → B+=C*A;D*=not A
    if A>B:B=A → B=max(A,B)
    if A<B:B=A → B=min(A,B)
    B=C¶if A:B=D → B=D if A else C
    if A:return B¶return C → return A and B or C → return[C,B][A]
    for A in B:¶ for C in D:E → [E for A in B for C in D]
    for A in B:¶ if C:D → [D for A in B if C]
    for A in B:C ↔ [C for A in B]
    for A in B:¶ if C:return D¶return E → return[*(D for A in B if C),E][0]
    for A in B:¶ if C:return 1¶return 0 → return any(C for A in B)
    for A in B:¶ if C:return 0¶return 1 → return all(not C for A in B)
    for V in range(N):S → for V in[0]*N:S → for V in" "*N:S
    for V in[0]*2:S → for V in 0,1:S → S;S
    for V in[0]*N:S → for V in" "*N:S
    for A in B:¶ for C in D:S → for C in D:¶ for A in B:S
    def V(*P):A → V=lambda *P:A
    def V(*P):A;return B → V=lambda *P:A or B → V=lambda *P:[A,B][1]
    def V(*P):W=A;return B → V=lambda *P:(W:=A)and B → V=lambda *P:[W:=A,B][1]
    def V(W):W=A;return B → V=lambda W:PUT(B,W,A)
    def V(W):¶ for X in[0]*N:W=A¶ return W → V=lambda W,X=N:X and V(A,X-1)or W
    def V(W):¶ for X in range(N):W=A¶ return W → V=lambda W,X=N:X and V(A,X-1)or W
    while A:V=B → while A and[V:=B]:0

- name: a comprehension for a loop
  rules: |
    V=[]¶for A in B:V+=C, → V=[C for A in B]
    V=[]¶for A in B:¶ if D:V+=C, → V=[C for A in B if D]
    V=[]¶for A in B:V+=[C for G in G] → V=[C for A in B for G in G]
    V=[]¶for A in B:¶ for D in E:V+=C, → V=[C for A in B for D in E]
    V={}¶for A in B:V[C]=D → V={C:D for A in B}
    V=0¶for A in B:V+=C → V=sum(C for A in B)
    V=""¶for A in B:V+=C → V="".join(C for A in B)

- name: a shorter assignment
  rules: |
    A=A@B ↔ A@=B
    A=B@A → A@=B
    A=B;C=B → A=C=B
    A=C=B;D=B → A=C=D=B
    A=B;C=A → A=C=B
    A=C=B → A=B;C=B
    A,B=C,D ↔ A=C;B=D
    A,B,C=D,E,F → A=D;B=E;C=F
    A,B,C=range(3) → A=0;B=1;C=2
    A,B=range(2) → A=0;B=1
    A=C[0];B=C[1] → A,B=C → A,B,*V=C
    A,B=C[0],C[1] → A,B=C → A,B,*V=C
    A=C[0];B=C[1];D=C[2] → A,B,D=C
    A=B[0] → A,*V=B → A,=B
    A=B[-1] → *V,A=B
    A=[*B] → *A,=B
    A=B;C=[] → A,*C=B,
    A=B;C=D;E=[] → A,C,*E=B,D
    A=[B,C,*R] → A=B,C,*R
    A+=[*R] → A+=*R,
    A.append(B) → A+=B,
    A.extend(B) → A+=B
    A.add(B) → A|={B}
    A.update(B) → A|=B
    A.clear() → A*=0 → A=[]
    A.insert(0,B) → A[:0]=B,
    A.sort() → A=sorted(A)
    A.reverse() → A=A[::-1]
    A=sorted(A) → A.sort()
    A=A[1:] → V,*A=A
    del A[B] → A.pop(B)
    A,B=divmod(C,D) ↔ A=C//D;B=C%D
    for V in A:B,C=V;S → for B,C in A:S
    return[A,B,*R] → return A,B,*R
    A+=1;return B → return PUT(B,A,A+1)

- name: a shorter constant
  rules: |
    True → 1
    False → 0
    None → 0
    float("inf") → 9e999 → 1e9 → 99
    math.inf → 9e999 → 1e9
    list() → []
    dict() → {}
    set() → {0} → []
    M+N → M+N
    M-N → M-N
    M*N → M*N
    A+M+N → A+(M+N)
    A+M-N → A+(M-N) → A-(N-M)
    A-M+N → A+(N-M) → A-(M-N)
    A-M-N → A-(M+N)
    A*M*N → A*(M*N)
    range(2) ↔ (0,1)
    range(3) ↔ (0,1,2)
    range(-1,2) → (-1,0,1)
    range(N,M) → (N,N+1) → (N,N+1,N+2) → (N,N+1,N+2,N+3)
    [A,B,*R] ↔ (A,B,*R)
    [A,A] → [A]*2
    [A,A,A] → [A]*3
    [A]*2 → [A,A]
    (A,)*B ↔ [A]*B

- name: a star or an operator for a call
  rules: |
    list(A) → [*A]
    tuple(A) → (*A,) → [*A]
    set(A) → {*A}
    [*(A for G in G)] → [A for G in G]
    {*(A for G in G)} → {A for G in G}
    {*[A for G in G]} → {A for G in G}
    dict((A,B)for G in G) → {A:B for G in G}
    A([B for G in G]) → A(B for G in G)
    [V for V in A] → [*A]
    {V for V in A} → {*A}
    (V for V in A) → A
    [A]+B ↔ [A,*B]
    B+[A] ↔ [*B,A]
    [*A]+B → [*A,*B]
    B+[*A] → [*B,*A]
    [*R]+[*Q] → [*R,*Q]
    [*A,*B] → A+B
    reversed(A) → A[::-1]
    A.copy() → A*1 → A[:] → {**A}
    A[:] → A*1
    A.keys() → A
    A.union(B) → A|B
    A.intersection(B) → A&B
    A.difference(B) → A-B
    A.issubset(B) → A<=B
    A.index(B) → A.find(B)
    A.split(" ") → A.split()
    A.startswith(B) → A[:len(B)]==B → A[0]==B
    A.endswith(B) → A[-1]==B
    A.get(B,C) → A[B]
    A.pop(0) → A[0]
    isinstance(A,int) → A*0==0
    isinstance(A,str) → A*0==""
    isinstance(A,list) → A*0==[]
    isinstance(A,B) → type(A)==B
    type(A)==int → A*0==0
    str(A) → f"{A}" → "%s"%A
    f"{A}" → str(A) → "%s"%A
    int(A/B) → A//B
    int(A) → +A → A//1
    bool(A) → A>0 → A!=0
    pow(A,B) → A**B
    math.sqrt(A) → A**.5
    math.floor(A) → A//1
    math.ceil(A/B) → -(-A//B)
    abs(A)<2 → A*A<2
    abs(A-B)<N → -N<A-B<N
    max(0,A) → A*(A>0)
    max(0,A-B) → max(A,B)-B
    max(A) → sorted(A)[-1]
    sorted(A)[-1] → max(A)
    sorted(A)[0] → min(A)
    sorted(A,key=B)[-1] → max(A,key=B)
    sorted(A,key=B)[0] → min(A,key=B)
    sorted(A,reverse=1) → sorted(A)[::-1]
    max(A) ↔ min(A)
    any(A) ↔ sum(A) ↔ max(A)
    all(A) ↔ min(A)
    next(A for G in G) → [A for G in G][0] → max(A for G in G) → min(A for G in G)
    [A for G in G][0] → max(A for G in G) → min(A for G in G)
    len([A for B in C if D]) → sum(D for B in C)
    sum(1 for B in C if D) → sum(D for B in C)
    sum(A for B in C if D) → sum(A*D for B in C)
    sum(V==A for V in B) → B.count(A)
    any(V==A for V in B) → A in B
    any(V>0 for V in B) → any(B)
    all(V in A for V in B) → {*B}<={*A}
    all(C in A for G in G) → {C for G in G}<={*A}
    any(V in A for V in B) → {*B}&{*A}
    all(C+V in A for V in range(B)) → {*range(C,C+B)}<={*A}
    [V for W in A for V in W] → sum(A,[])
    sum([A for G in G],[]) → [V for G in G for V in A]
    print(A,end="") → print(end=A)
    print(" ".join(map(str,A))) → print(*A)
    print(" ".join(A)) → print(*A)
    sys.stdin → open(0)
    sys.stdin.readline() → input()
    int(input()) → eval(input())
    json.loads(A) → eval(A)

- name: another form of iteration
  rules: |
    range(0,A) → range(A)
    range(A,B,1) → range(A,B)
    range(A,B) → range(B)
    range(A-1,-1,-1) → range(A)[::-1]
    (A(V)for V in B) ↔ map(A,B)
    [A(V)for V in B] ↔ [*map(A,B)]
    [A(V)for V in B] → map(A,B)
    {A(V)for V in B} → {*map(A,B)}
    (A(V,W)for V,W in zip(B,C)) → map(A,B,C)
    [A(V,W)for V,W in zip(B,C)] → [*map(A,B,C)]
    [[*V]for V in A] → [*map(list,A)] → [*A]
    map(lambda V:A,B) → [A for V in B]
    [*map(lambda V:A,B)] → [A for V in B]
    filter(lambda V:A,B) → [V for V in B if A]
    [V for V in B if A(V)] ↔ [*filter(A,B)]
    [*filter(A,B)] → [V for V in B if V]
    (lambda V:A(V)) → A
    [A for V in range(B)] → [A]*B
    [A for V in B] → [A]*len(B)
    [A]*len(B) → [A for V in B]
    [A for V in[B for G in G]] → [PUT(A,V,B)for G in G]
    [A for V in B for W in C] → [A for W in C for V in B]
    [A for B in C if D and E] → [A for B in C if D if E]
    [A for V in B if C] → [A*C for V in B]
    [A for V in B[::-1]] ↔ [A for V in B][::-1]
    [A for V in(B,C)] → [PUT(A,V,B),PUT(A,V,C)]
    [*zip(*A)][0] → next(zip(*A))
    zip(A[0],A[1]) → zip(*A)
    zip(A[:B],C) → zip(A,C)
    zip(A,B[:C]) → zip(A,B)
    zip(range(A),B) → enumerate(B)
    enumerate(A) → zip(range(99),A)

- name: a lookup worked out
  rules: |
    {V:A for V in B}[C] → PUT(A,V,C)
    {V:A for V in B if D}[C] → PUT(A,V,C)
    [A for V in range(B)][C] → PUT(A,V,C)
    dict(zip(A,B))[C] → B[A.index(C)] → B[A.find(C)]
    {V:W for W,V in enumerate(A)}[B] → A.index(B)
    {V:W for W,V in enumerate(A,N)}[B] → A.index(B)+N → A.index(B)

- name: a shorter index
  rules: |
    A[len(A)-B] → A[-B]
    A[len(A)-1-B] → A[~B]
    A[len(A)+~B] → A[~B]
    A[N-B] → A[~B]
    A[0:B] → A[:B]
    A[B:len(A)] → A[B:]
    A[B%C] → A[B-C] → A[B]
    A[(B+M)%N] → A[B-(N-M)]
    A[B:B+C] ↔ A[B:][:C]
    A[B:C] ↔ A[:C][B:]
    A[B:][::C] → A[B::C]
    A[:N][::-1] → A[N-1::-1]
    A[::-1][:N] → A[:-N-1:-1]
    A[::-1][N:] → A[-N-1::-1]
    A[::-1][B] → A[~B]
    A[-1] → A[1] → A[2] → max(A)
    [A[0]] → A[:1]
    [A[-1]] → A[-1:]
    A[0][B:] → A[0][-B:]

- name: a shorter condition
  rules: |
    A>=N → A>N-1
    A<=N → A<N+1
    N<=A → N-1<A
    N>=A → N+1>A
    A>N ↔ A>=N+1
    A>=B → A>B-1 → A+1>B
    A<=B → A<B+1 → A-1<B
    N<=A is B → N-1<A is B
    A is B<=N → A is B<N+1
    A<B ↔ B>A
    A<=B ↔ B>=A
    A<B<C ↔ C>B>A
    A==B → B==A → A<B → A>B → not A-B
    A!=B → B!=A → A-B → A^B → A<B → A>B
    A==N → A>N-1 → A<N+1
    A==-1 → A<0
    A!=-1 → ~A
    A==0 → not A
    not A → A<1 → 1-A → A==0 → A==[] → A<[0] → A<" " → A^1
    not A==B → A!=B
    not A!=B → A==B
    not A<B → A>=B
    not A>B → A<=B
    not A in B → A not in B
    A not in B → (A in B)<1 → {A}-{*B}
    not A and not B → not(A or B) → A+B<1
    not A and B → A<B → B>A
    A and not B → A>B
    A or not B → A>=B
    not A or B → A<=B
    len(A)==0 → not A → A==[]
    len(A)>0 → A → A>[]
    len(A)>N → A[N:]
    len(A)==N → A[N-1:] → not A[N:]
    len(A)<N → not A[N-1:]
    A==B or A==C → A in(B,C)
    A!=B and A!=C → B!=A!=C
    A in(B,C) → A==B or A==C
    A is B and B is not C → A is B is not C
    A is B and A==C → C==A is B
    A is B and A<C → C>A is B
    A is B and A>C → C<A is B
    A and B → A*B → A&B → B and A → B*A → A>0<B
    A or B → A|B → A+B → B or A
    A*B → A and B → B and A
    A&B → A and B
    A|B → A or B
    (A is B)*(C is not D) → A is B and C is not D
    A>0 and B>0 → A>0<B
    A==0 and B==0 → A==B==0 → A|B<1
    A%2==0 → ~A%2 → A%2<1
    A%2==1 → A%2

- name: a shorter choice
  rules: |
    B if A else C → [C,B][A] → [B,C][not A] → A and B or C → C if not A else B
    B if A else 0 → A*B → B*A → A and B
    B if A else[] → A*B
    B if A else"" → A*B
    0 if A else B → B*(not A)
    1 if A else B → A or B
    A if A else B → A or B
    B if A==C else D → [B,D][A!=C] → D if A-C else B
    B if A!=C else D → [B,D][A==C]
    B if A<C else D → [B,D][A>=C] → D if A>=C else B
    B if A>C else D → [B,D][A<=C] → D if A<=C else B
    A@B if C else A → A@(B*C)
    M if A else N → N+(M-N)*A → N-(N-M)*A
    [N,M][A] → N+(M-N)*A → N-(N-M)*A → N<<A → N>>A
    [C,B][A] → B if A else C → A and B or C → A*B or C → C+A*B → C|A*B
    [0,B][A] → A*B
    [B,0][A] → B*(not A)
    [B,C][not A] → [C,B][A] → A and B or C
    [B,C][A<1] → A and B or C → [C,B][A>0]
    [B,C][A==D] ↔ [C,B][A!=D]
    [B,C][A<N] ↔ [C,B][A>N-1]
    [B,C][A<D] → [C,B][A>D]
    [B,C][A>D] → [C,B][A<D]
    [A,A@B][C] → A@(B*C)
    [A,A[::-1]][B] → A[::1-2*B]
    A and B or C → [C,B][A] → B if A else C

- name: shorter arithmetic
  rules: |
    A@B → B@A
    A@B@C ↔ A@(B@C)
    A@B@C → A@C@B
    A+1 ↔ -~A
    A-1 ↔ ~-A
    -A-1 → ~A
    A+B+1 → A-~B
    A-B-1 → A+~B
    A-1-B → A+~B
    A+1+B → A-~B
    A+-B → A-B
    A--B → A+B
    -A+B → B-A
    A-(B-C) → A-B+C
    A-(B+C) → A-B-C
    A+(B-C) → A+B-C
    A+B-C ↔ A-C+B
    A*(B//C) → B//C*A
    A*(B%C) → B%C*A
    A*2 ↔ A+A
    A**2 → A*A
    A*B+A*C ↔ A*(B+C)
    A*C+B*C ↔ (A+B)*C
    A*B-A*C → A*(B-C)
    A*B+A → A*-~B
    A//2 ↔ A>>1
    A//4 ↔ A>>2
    A%2 ↔ A&1
    A%4 ↔ A&3
    A*2 ↔ A<<1
    2**A ↔ 1<<A
    A*2**B → A<<B
    A-A%B ↔ A//B*B
    (A+B-1)//B → -(-A//B)
    (A<1)*N → N>>A*9 → N*0**A → N>>A
    N*(A<1) → N>>A*9 → N*0**A → N>>A
    A<1 → 0**A

- name: a sign for three outcomes
  rules: |
    if A<B:return C¶if B<A:return D¶return E → return A-B
    if A<B:return C¶if A>B:return D¶return E → return A-B
    if A>B:return C¶if A<B:return D¶return E → return A-B
    if A>B:return C¶if B>A:return D¶return E → return A-B
    if A<B:return C¶return D if B<A else E → return A-B
    C if A<B else D if B<A else E → A-B
    C if A<B else D if A>B else E → A-B
    C if A>B else D if A<B else E → A-B
    C if A>B else D if B>A else E → A-B
    (A>B)-(A<B) → A-B

- name: a shorter import
  rules: |
    from V import W → from V import*

- name: another convention
  convention: true
  rules: |
    def V(*P):S;return W → def V(*P):S
    def V(*P):print(A) → V=lambda *P:A
    (lambda *P:print(A)) → (lambda *P:A)
    (lambda *P:[A for G in G]) → (lambda *P:(A for G in G))
    (lambda *P:"".join(A)) → (lambda *P:A)
    (lambda V:A(*V)) → A
    (lambda V,W:A) → (lambda W:A) → (lambda V:A)
    V=input();print(A) → lambda V:A
    V=int(input());print(A) → lambda V:A
    V=eval(input());print(A) → lambda V:A
    V,W=map(int,input().split());print(A) → lambda V,W:A
    V=int(input());W=int(input());print(A) → lambda V,W:A
    print(A) → lambda V:PUT(A,input(),V) → lambda V:PUT(A,eval(input()),V)
    for(A,B),C in D:S → for A,B,C in D:S
    for A,(B,C)in D:S → for A,B,C in D:S
