def f(m,j):
 t=c=0;d={}
 for r,s,h in m:x=sum(p:=d.get(h,[])+[min(int(r,36),10)+(r=="A")]);g=[(x==31)*"_scdh".find(h)+(x<31<len(p)*6)*5,(s==h)*10][a:=r>"T"];t+=g*10;d[h]=p*0**g;c+=g<1and a*4+x//32
 return c>3or-(51+j*4<len(m)),t