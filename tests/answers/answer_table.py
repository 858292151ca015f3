"""Right answers as they would be posted, each with a small edit that makes it wrong."""

# ruff: noqa: E501
import zlib
from typing import NamedTuple


class Answer(NamedTuple):
    extension: str
    style: str
    source: str
    bytes: int
    edit: tuple[str, str]
    convention: str = "function"
    """The way, then any of `function=`, `result=` and `input=` that differ from the usual."""
    challenge: str = "compare"
    flags: str = ""


def packed(source):
    """Stored and not deflated, so that the length is the same with every zlib."""
    body = zlib.compress(source.encode(), 0)
    for byte, escape in (b"\\", b"\\\\"), (b"\0", b"\\x00"), (b"\r", b"\\r"), (b"'", b"\\'"):
        body = body.replace(byte, escape)
    return b"#coding:L1\nimport zlib\nexec(zlib.decompress(bytes('''%b''','L1')))" % body


SORT = """\
title: Sort
statement: Sort the list.
input: {items: [integer]}
output: [integer]
cases:
  - {input: [[3, 1, 2]], expected: [1, 2, 3]}
  - {input: [[10, 9, -1, 9]], expected: [-1, 9, 9, 10]}
  - {input: [[5]], expected: [5]}
  - {input: [[2, 1]], expected: [1, 2]}
"""
DOUBLE = """\
title: Double
statement: Double the number.
input: {n: integer}
output: integer
function: p
cases:
  - {input: [3], expected: 6}
  - {input: [-4], expected: -8}
  - {input: [0], expected: 0}
"""

# A ModTen hand's rank as a letter, from its digit and whether it is suited.
RANKS = 'b"RMJCPKFBQKLEOIJDNHGA"'
RANK = (
    f'\nd="T98765432__AQ____J____K".find\nr=lambda a,b:{RANKS}[d(a[0])*d(b[0])%10*2+(a[1]==b[1])]'
)
RANK_TEN = (
    "\nd=lambda c:int(dict(J=3,Q=8,K=8,A=9).get(c[0],c[:-1]))"
    f"\nr=lambda a,b:{RANKS}[d(a)*d(b)%10*2+(a[-1]==b[-1])]"
)
MISRANK = ("RMJC", "RMCJ")
F = "function function=f"
MUTATES = "function result=mutate"
PRINTS = "function result=print"
MINUS = ("a-b", "a+b")

# fmt: off
ANSWERS = [
    Answer("py", "bare lambda", "lambda a,b:a-b", 14, MINUS),
    Answer("py", "helper before", "g=lambda x:-x\nlambda a,b:a+g(b)", 31, ("-x", "x")),
    Answer("py", "helper after a semicolon", "lambda a,b:a+g(b);g=lambda x:-x", 31, ("-x", "x")),
    Answer("py", "helper after a comma", "lambda a,b:a+g(b),(g:=lambda x:-x)", 34, ("-x", "x")),
    Answer("py", "walrus helper after", "lambda a,b:a+g(b);(g:=lambda x:-x)", 34, ("-x", "x")),
    Answer("py", "def with a default", "def f(a,b,c=0):return(a>b)-(a<b)+c", 34, ("a<b", "a<0"), F),
    Answer("py", "main before its helper", "f=lambda a,b:a+g(b)\ng=lambda x:-x", 33, ("-x", "x"), F),
    Answer("py", "parameter named like the main", "g=lambda:0\nf=lambda a,b:a+h(b)\nh=lambda f:-f", 44, ("-f", "f"), F),
    Answer("py", "attribute named like the main", "g=lambda:0\nreal=lambda a,b:a+h(b)\nh=lambda x:-x.real", 52, ("-x", "x"), "function function=real"),
    Answer("py", "helper called while loading", "f=lambda a,b:a+t[b]\ng=lambda x:-x\nt={x:g(x)for x in range(-99,100)}", 67, (":-x", ":x"), F),
    Answer("py", "helper called through eval", "f=lambda a,b:eval('a+g(b)')\ng=lambda x:-x", 41, ("-x", "x"), F),
    Answer("py", "mutual recursion with a helper", "g=lambda a,b:f(a,b,1)\nf=lambda a,b,c=0:a+h(b)if c else g(a,b)\nh=lambda x:-x", 75, ("-x", "x"), F),
    Answer("py", "the case file's name", "p=lambda n:n*2\nq=lambda n:n", 27, ("*2", "*n"), "function function=p", "double"),
    Answer("py", "recursion", "f=lambda l:l and[l.pop(l.index(min(l)))]+f(l)", 45, ("min", "max"), F, "sort"),
    Answer("py", "docstring", '"-"\nlambda a,b:eval(f"a{__doc__}b")', 35, ('"-"', '"+"')),
    Answer("py", "curried", "lambda a:lambda b:a-b", 21, MINUS, "curried"),
    Answer("py", "printing", "lambda a,b:print(a-b)", 21, MINUS, PRINTS),
    Answer("py", "mutating builtin", "list.sort", 9, ("sort", "reverse"), MUTATES, "sort"),
    Answer("py", "generator", "def f(l):yield from sorted(l)", 29, ("d(l)", "d({*l})"), F, "sort"),
    Answer("py", "made by exec", "exec('f=lambda a,b:'+'a-b+'*2+'0')", 34, ("'0'", "'1'"), F),
    Answer("py", "packed", "f=lambda a,b:a-b", 94, MINUS, F),
    Answer("py", "compile-time warnings", "lambda a,b:0if a-b is 0else 1if a>b else'\\d'", 44, ("a>b", "a>0")),
    Answer("py", "builtin", "int.__sub__", 11, ("sub", "add")),
    Answer("py", "import alone", "from operator import sub", 24, ("sub", "xor"), "function function=sub"),
    Answer("py", "decorated", "from functools import*\n@cache\ndef f(a,b):return a-b", 51, MINUS, F),
    Answer("py", "None as a value", "lambda a,b:[a>b,None][a==b]", 27, ("None", "0>1")),
    Answer("py", "program", "print(int(input())-int(input()))", 32, (")-", ")+"), "stdin"),
    Answer("py", "program with a helper", "g=lambda:int(input())\nprint(g()-g())", 36, (")-", ")+"), "stdin"),
    Answer("py", "program by argv", "import sys\n_,a,b=sys.argv\nprint(int(a)-int(b))", 46, (")-", ")+"), "argv"),
    Answer("py", "program by json", "import json\nprint(*sorted(json.loads(input())))", 47, ("sorted", "list"), "json", "sort"),
    Answer("py", "program by literal", "print(sorted(map(int,input()[1:-1].split(', '))))", 49, ("int,", "str,"), "literal", "sort"),
    Answer("py", "two hands", "lambda a,b:r(*a)-r(*b)" + RANK, 127, MISRANK, "function input=hands", "modten"),
    Answer("py", "nested hands", "lambda h:r(*h[0])-r(*h[1])" + RANK, 131, MISRANK, "function input=nested", "modten"),
    Answer("py", "four cards", "lambda a,b,c,d:r(a,b)-r(c,d)" + RANK, 133, MISRANK, "function input=cards", "modten"),
    Answer("py", "one string", "lambda s:r(s,s[3:])-r(s[6:],s[9:])" + RANK, 139, MISRANK, "function input=string", "modten"),
    Answer("py", "split cards", "lambda a,b:r(*map(list.copy,a))-r(*b)" + RANK, 142, MISRANK, "function input=split", "modten"),
    Answer("py", "10 for T", "lambda a,b:r(*a)-r(*b)" + RANK_TEN, 145, MISRANK, "function input=hands-10", "modten"),

    Answer("js", "false beside zero", "(a,b)=>a-b&&a>b", 15, ("a>b", "a>0")),
    Answer("js", "BigInts", "n=>n<<1n", 8, ("1n", "2n"), "function input=default+bigint", "double"),
    Answer("js", "with, and a helper after", "with(Math)a=>b=>sign(g(a)-b);g=a=>a", 35, ("-b", "+b"), "curried"),
    Answer("js", "curried", "a=>b=>a-b", 9, MINUS, "curried"),
    Answer("js", "helper before a comma", "g=x=>-x,(a,b)=>a+g(b)", 21, ("-x", "x")),
    Answer("js", "helper after a comma", "(a,b)=>a+g(b),g=x=>-x", 21, ("-x", "x")),
    Answer("js", "helper after a newline", "(a,b)=>a+g(b)\ng=x=>-x", 21, ("-x", "x")),
    Answer("js", "helper in a default", "f=(a,b,g=x=>-x)=>a+g(b)", 23, ("-x", "x"), F),
    Answer("js", "bare function", "function(a,b){return a-b}", 25, MINUS),
    Answer("js", "declarations", "function f(a,b){return a+g(b)}\nconst g=x=>-x", 44, ("-x", "x"), F),
    Answer("js", "strict mode", "'use strict';(a,b)=>a-b", 23, MINUS),
    Answer("js", "main's name as a flag, key and string", "g=(a,b)=>a+h(b);h=x=>-{g:x}.g+/g/g.test('')+''.includes('g')", 60, ("-{", "+{"), "function function=g"),
    Answer("js", "parameters named like the main", "f=(a,b)=>a+g([b]);g=([f],z=0)=>h(f);function h(f){return-f}", 59, ("-f", "+f"), F),
    Answer("js", "helper hidden in one place only", "f=(a,b)=>[a].map(g=>g)[0]+g(b);g=x=>-x", 38, ("-x", "x"), F),
    Answer("js", "helper called while loading", "f=(a,b)=>a+t*b;g=x=>-x;t=g(1)", 29, ("-x", "x"), F),
    Answer("js", "helper called through eval", "f=(a,b)=>eval('a+g(b)');g=x=>-x", 31, ("-x", "x"), F),
    Answer("js", "helper on a prototype", "f=(a,b)=>a+b.n();Number.prototype.n=function(){return-this}", 59, ("-this", "+this"), F),
    Answer("js", "recursion", "f=(a,b)=>a>b?1:a<b?-f(b,a):0", 28, ("-f", "f"), F),
    Answer("js", "made by eval", "eval(unescape('a=>b=>a%2db'))", 29, ("2d", "2b"), "curried"),
    Answer("js", "printing", "(a,b)=>console.log(a-b)", 23, MINUS, PRINTS),
    Answer("js", "mutating", "l=>{l.sort((a,b)=>a-b)}", 23, ("(a,b)=>a-b", ""), MUTATES, "sort"),
    Answer("js", "generator", "function*(l){yield*l.sort((a,b)=>a-b)}", 38, ("a-b", "b-a"), "function", "sort"),
    Answer("js", "program", "[,,a,b]=process.argv;console.log(a-b)", 37, MINUS, "argv"),

    Answer("rb", "lambda", "->a,b{a<=>b}", 12, ("<=>", ">")),
    Answer("rb", "numbered parameters", "->{_1<=>_2}", 11, ("_2", "_2.abs")),
    Answer("rb", "proc", "proc{_1-_2}", 11, ("-", "+")),
    Answer("rb", "line number as zero", "->a,b{a-b<=>$.}", 15, ("$.", "$.-1")),
    Answer("rb", "DATA", "D=DATA.read;->a,b{a.send D,b}\n__END__\n-", 39, ("\n-", "\n+")),
    Answer("rb", "helper called by eval", 'f=->a,b{eval"G[a]-b"};G=->a{a}', 30, ("-b", "+b"), F),
    Answer("rb", "curried", "->a{->b{a-b}}", 13, MINUS, "curried"),
    Answer("rb", "def before its helper", "def f(a,b)=a+g(b)\ndef g(f)=-f", 29, ("-f", "f"), F),
    Answer("rb", "helper before", "g=->x{-x};->a,b{a+g[b]}", 23, ("-x", "x")),
    Answer("rb", "helper after", "->a,b{a+G[b]}\nG=->x{-x}", 23, ("-x", "x")),
    Answer("rb", "method named like the main", "def abs(a,b)=a+g(b)\ndef g(x)=x. abs*(0<=>x)", 43, ("0<=>x", "x<=>0"), "function function=abs"),
    Answer("rb", "helper called while loading", "f=->a,b{a+$t*b};g=->x{-x};$t=g[1]", 33, ("-x", "x"), F),
    Answer("rb", "recursion", "f=->l{l[0]?[l.delete_at(l.index l.min)]+f[l]:l}", 47, ("min", "max"), F, "sort"),
    Answer("rb", "builtin", ":<=>.to_proc", 12, ("<=>", "+")),
    Answer("rb", "printing", "->a,b{$><<a-b}", 14, MINUS, PRINTS),
    Answer("rb", "program", "p gets.to_i<=>gets.to_i", 23, ("<=>", ">"), "stdin"),
    Answer("rb", "-n", "p$_.to_i*2", 10, ("*", "**"), "stdin", "double", "-n"),
    Answer("rb", "-na", "p$F.map(&:to_i).sort", 20, (".map(&:to_i)", ""), "stdin", "sort", "-na"),

    Answer("pl", "program", "print<><=><>", 12, ("<=>", "=="), "stdin"),
    Answer("pl", "-p", "$_-=<>", 6, ("-", "+"), "stdin", "compare", "-p"),
    Answer("pl", "say", "say pop()-pop", 13, ("-", "+"), "argv", "compare", "-M5.010"),
    Answer("php", "short tag", "<?=$argv[1]<=>$argv[2];", 23, ("<=>", "-1*-"), "argv"),
    Answer("php", "-r with a warning", "echo$argv[1]-$argv[2]+$x;", 25, ("-", "+"), "argv", "compare", "-r"),
    Answer("php", "-F", "<?=$argn*2;", 11, ("*", "**"), "stdin", "double", "-F"),
    Answer("php", "-R", "echo$argn*2;", 12, ("*", "**"), "stdin", "double", "-R"),
    Answer("php", "print_r", "$a=json_decode(fgets(STDIN));sort($a);print_r($a);", 50, ("sort", "rsort"), "json", "sort", "-r"),
    Answer("lua", "program", "a,b=...print(a-b)", 17, MINUS, "argv"),
    Answer("raku", "named order", "say get() <=>get", 16, ("<=>", "=="), "stdin"),
    Answer("sh", "an item a line", "sort -n", 7, ("-n", "-rn"), "lines", "sort"),
    Answer("pl", "-0777p", "/\\n/;$_-=$'", 11, ("-=", "+="), "stdin", "compare", "-0777p"),
    Answer("sh", "program", "echo $[$1- $2]", 14, ("-", "+"), "argv"),
    Answer("awk", "program", "{a=$1-a}END{print a}", 20, ("-", "+"), "stdin"),
    Answer("dc", "negative numbers", "??-p", 4, ("-", "+"), "stdin"),
    Answer("jq", "program", ".-input", 7, ("-", "+"), "json"),
    Answer("jq", "-r", 'sort|join(" ")', 14, ("sort", "unique"), "json", "sort", "-r"),
    Answer("c", "implicit int and no return", 'g(x,y){x=y-x;}main(a,b){scanf("%d%d",&a,&b);printf("%d",g(a,b));}', 65, ("y-x", "y+x"), "stdin"),
    Answer("c", "-lm", 'main(c,v)char**v;{printf("%d",atoi(v[1])-atoi(v[2]));}', 54, (")-", ")+"), "argv", "compare", "-lm"),
    Answer("cpp", "program", "#import<iostream>\nmain(){int a,b;std::cin>>a>>b;std::cout<<a-b;}", 64, MINUS, "stdin"),
    Answer("java", "any class name", "class H{int main(int x){return-x;}}public class Golf{public static void main(String[]a){System.out.print(new Long(a[0])+new H().main(new Integer(a[1])));}}", 155, ("-x", " x"), "argv"),
    Answer("rs", "program", 'fn main(){let v:Vec<i8>=std::env::args().flat_map(|s|s.parse()).collect();print!("{:?}",v[0].cmp(&v[1]))}', 105, ("v[1]", "v[1].abs()"), "argv"),
    Answer("vy", "code page", "-±", 2, ("-", "+"), "literal"),
    Answer("vy", "its own brackets", "s", 1, ("s", "Ṙ"), "literal", "sort"),
    Answer("thunno", "code page", "Ṡ", 1, ("Ṡ", "r"), "literal", "sort"),
    Answer("jelly", "code page", "_Ṡ", 2, ("_", "+"), "function"),
    Answer("jelly", "a list of one", "Ṣ", 1, ("Ṣ", "Ṛ"), "function", "sort"),
]
# fmt: on
