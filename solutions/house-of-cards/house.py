def f(m,j):
 t=c=0;d={}
 for r,s,h in m:p=d.get(h,[])+[min(int(r,36),10)+(r=="A")];x=sum(p);g=[(x==31)*"_scdh".find(h)+(x<31<len(p)*6)*5,(s==h)*10][r>"T"];t+=g*10;d[h]=p*(g<1);c+=g<1and(r>"T")*4+x//32
 return c>3or-(len(m)>51+4*j),t