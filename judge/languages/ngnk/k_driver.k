/ Runs an ngn/k source. Given only its path, it shows the last value, as `k` does. `k` itself would
/ refuse a file with no line end. Given a driver's arguments, it calls a function on each case.
/ docs/drivers.md describes the protocol.
\d judge
(path;call;result;wanted;preferred;marker;limit;typing):8#(2_`argv[]),8#,""
isFunction:{(~(::)~x)&|/`o`p`q`r`u`v`x=@x}

/ Requests. Text is the bytes of its UTF-8.
take:{tokens at::at+1}
several:{$[x;value'!x;!0]}
utf8:{$[x<128;x;(192 224 240[n],(n+1)#128)+(64+&2+n:(x>2047)+x>65535)\x]}
text:{$[(1=#x)&typing~"characters";*:;::]@$[#x;`c$,/utf8'x;""]}
/ Past 64 bits it is a float, and `F$ too would wrap so many digits.
integer:{$[x~$i:`I$x;i;`F$(17#x),"e",$(#x)-17]}
number:{$[x~"inf";0w;x~"-inf";-0w;x~"nan";0n;`F$x]}
value:{[unused]
 $["n"=kind:*take[];:();]
 word:take[]
 $["l"=kind;several@`I$word
   "s"=kind;text@{[unused]`I$take[]}'!`I$word
   "c"=kind;*text@,`I$word
   "f"=kind;number word
   "m"=kind;$[n:`I$word;!/+{[unused]several 2}'!n;()!()]
   integer word]}

/ Replies
list:{"[",(","/x),"]"}
tagged:{"{\"",x,"\":",y,"}"}
quoted:{"\"",(,/{$[(x<32)|(x=34)|x=92;"\\u00",`hex@,`c$x;`c$x]}'256!`i$x),"\""}
float:{$[^x;"NaN";0w=x;"Infinity";-0w=x;"-Infinity";$x]}
json:{
 $[|/`c`C=type:@x;$[#x;quoted x,"";"\"\""]
   `i=type;$[^x;"null";$x]
   `f=type;float x
   `s=type;tagged["symbol";json@$x]
   `m=type;tagged["map";list@{list(json x;json y)}'[!x;.x]]
   |/`A`I`F`S`M=type;$[#x;list@json'x;"[]"]
   tagged["other";list(json$[isFunction x;"<function>";`k@x];"true")]]}
reply:{(4)1:x,"\n"}
failure:{"!",json$["'parse"~6#x;"SyntaxError: ";""],x}

/ A lone verb, such as `=`, would wait for a second argument. Written before one, it is monadic.
apply:{$[~#x;function[];(1=#x)&`v=@function;(.($function),":")@*x;function . x]}
answer:{
 tokens::" "\x;at::0
 given:several@`I$take[]
 line:.[{$[result~"return";json;{[unused]"null"}]@apply x};,given;failure]
 $[#marker;`1:marker;]
 reply line}
read:{[unread]
 $[#more:1:3;;`exit 0]
 lines:1_'(&bytes="\n")_bytes:"\n",unread,more
 answer'-1_lines
 *|lines}
serve:{{[unused]1}read/""}

/ The functions whose names are assigned at the start of a statement, latest first.
letters:`c$(48+!10),(65+!26),97+!26
assigned:{$[":"=x n:+/&\~^letters?x;`$n#x;`]}
holdsFunction:{$[x~`;0;.[isFunction@.:;,x;{[unused]0}]]}
named:{names@&holdsFunction'names:?|assigned',/";"\'"\n"\" \n",x}
ranked:{`$" "\" ",,/(.`env[])@&(`$"JUDGE_RANKING")=!`env[]}

/ A name that was asked for, or else a bare function at the end, or else the best of the named ones.
greet:{[source;last]
 names:named source
 bare:`$"."
 choices:$[#wanted;,`$wanted;(`$preferred),(isFunction[last]#bare),ranked[],names]
 name:*(choices@&~^(names,bare)?choices),`
 function::$[name~bare;last;name~`;0;.name]
 reply list($[name~`;"false";"true"];$[name~bare;"null";json@$name];json@$names^name;"null")
 ~name~`}

load:{[source;fail].[.:;,source,"\n";{x y;`exit 1}[fail]]}
drive:{$[greet[x;load[x;reply@failure@]];serve[];]}
show:{$[(::)~last:load[x;(2)1:];;`0:`k@last]}
\d .
$[#judge.call;judge.drive;judge.show]@1:judge.path;
