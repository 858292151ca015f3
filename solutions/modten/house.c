char*t="ddddgldddddldddfghijklmdddddddm";g(char*s){return"RMJCPKFBQKLEOIJDNHGA"[t[*s%35]*t[s[3]%35]%10*2+(s[1]==s[4])];}
#define f(a,b)g(a)-g(b)