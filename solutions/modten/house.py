lambda*h:int.__sub__(*[b"RMJCPKFBQKLEOIJDNHGA"[s==t::2][d(a)*d(b)%10]for a,s,b,t in h])
d="T98765432__AQ____J____K".find