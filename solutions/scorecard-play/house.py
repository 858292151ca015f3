def f(p,d,c,k):
 s=sum(d);q=sum(map(a:=d.count,d));r=bin(sum({1<<x for x in d})).count
 for b in k[p]["pontos"].values():
  if c in b:b[c]=c*a(c)if 1in b else[q//25*50,r("1111")*15,s*(q>16),s*(q==13),r("1"*5)*30,0,s][ord(c[-2])%7]