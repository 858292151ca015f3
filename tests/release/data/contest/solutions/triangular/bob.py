n=t=0
while 1:print(t);n+=1;t+=n