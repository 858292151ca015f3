def f(c):
 t={}
 for n in c:k=sum((s:=sum(b.values()))+35*(s>62>1in b)for b in c[n]["pontos"].values());t[k]=[n,"empate"][k in t]
 return t[max(t)]