"""The sources that the benchmark runs."""

# A typical entry: it calls a helper for each card and for each hand.
_HELPERS = """\
c=lambda x:int("2345678903889"["23456789TJQKA".find(x[0])])
h=lambda a,b:b"RJPFQLOJNGMCKBKEIDHA"[c(a)*c(b)%10+(a[1]==b[1])*10]
"""
FUNCTION = _HELPERS + "f=lambda a,b:h(*a)-h(*b)"
# It swaps 3s and 1s, which only a generated case shows.
WRONG_FUNCTION = FUNCTION.replace("MCKB", "MBKC")
# oj compares text, so the programs print the outcome's name.
PROGRAM = (
    _HELPERS
    + """\
d=h(*input().split())-h(*input().split())
print(["draw","second","first"][(d>0)-(d<0)])
"""
)
WRONG_PROGRAM = PROGRAM.replace("MCKB", "MBKC")
C_PROGRAM = """\
#include <stdio.h>
#include <string.h>
char *faces = "23456789TJQKA";
int points(char face) { return "2345678903889"[strchr(faces, face) - faces] - 48; }
int hand(void) {
    char a[3], b[3];
    scanf("%2s %2s", a, b);
    return "RJPFQLOJNGMCKBKEIDHA"[points(*a) * points(*b) % 10 + (a[1] == b[1]) * 10];
}
int main(void) {
    int first = hand(), second = hand();
    puts(first < second ? "first" : first > second ? "second" : "draw");
}
"""
RPS_PROGRAMS = {
    "ruby": "n,a,b=$<.map{_1.split.map &:to_i};n,=n;z=a.zip b.rotate;"
    "p [n,*z.map(&:sum)].max-n,z.sum(&:min)",
    "php": '<?[[$n],$y,$f]=array_map(fn($l)=>explode(" ",trim($l)),file("php://stdin"));'
    "for($i=$l=$h=0;$i<3;$h+=min($a,$b))$l=max($l,($a=$y[$i])+($b=$f[++$i%3])-$n);"
    'echo"$l $h";',
    "raku": "my$n=get;my@b=get.words».Int;my@c=get.words».Int.rotate;"
    "put max(+$n,|(@b Z+@c))-$n,' ',sum @b Zmin@c",
}
BARE_LOOP = f"""\
{FUNCTION}
def loop():
    deck = [face + suit for face in "23456789TJQKA" for suit in "cdhs"]
    hands = [[a, b] for a in deck for b in deck if a != b]
    for first in hands:
        a, b = first
        for second in [hand for hand in hands if a not in hand and b not in hand]:
            f(first, second)
loop()
"""
# It takes one of the later formats, and logs every input that it is given.
LOGGING_PROGRAM = """\
@w=@ARGV;$_=join"",<STDIN>;open L,">>{log}";print L join(",",@w),"|",y/\\n/;/r,"\\n";
@w==8||die;sub h{{my$p=1;$p*=substr"2345678903889",index("23456789TJQKA",$_),1 for@_[0,2];
ord substr"RJPFQLOJNGMCKBKEIDHA",$p%10+($_[1]eq$_[3])*10}}
print h(@w[0..3])-h(@w[4..7])
"""
CONTEST_LOOP = """\
import json, sys, warnings
warnings.simplefilter("ignore")
names = {}
exec(compile(open(sys.argv[1], "rb").read(), "entry", "exec"), names)
for cases in json.load(open(sys.argv[2])).values():
    for case in cases if isinstance(cases, list) else []:
        if [list(row) for row in names["p"](case["input"])] != case["output"]:
            sys.exit(1)
"""
