#import<ios>
int a[8],i,p,q,x,y;main(){for(;~scanf("%d",a+i);)i++;for(;--i>3;q+=x<y?x:y)x=a[i-3],y=a[i%3+4],p+=x+y>*a?x+y-*a:0;printf("%d %d",p,q);}