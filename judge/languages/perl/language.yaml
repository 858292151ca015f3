title: Perl
heading: 'perl( ?([<>≥]=? ?)?v?5([.+][\w.+]*)?)?( v?5\.[\d.]+\+?)?'
extensions: [pl]
keeps_extensions: true
function_like: '\bsub\b'
program: [perl]
run: ["{program}", "{flags}", "{source}"]
flags: [-p, -n, -l, -a, -F, "-0", "-00", "-0777", -M5.010, -M5.01, -Mfeature=say, -Mbigint, -MPOSIX, "-MList::Util=sum,min,max", "-MList::Util=sum", "-MList::Util=min", "-MList::Util=max"]
ordered_flags: [-l, "-0", "-00", "-0777"]
flag_with_value: 'l\d|F.'
flag_hints: {-M5.010: '(?<![\w$@%&])say(?![a-z])', -p: '\A(?!.*(print|say)).*\$_\W{0,2}='}
seed_variable: PERL_HASH_SEED
version: [-e, print $^V]
falsy: ["0", '""']
syntax_error: '(?m)^syntax error at \S*entry\.pl|aborted due to compilation errors|terminat.* at \S*entry\.pl line'
out_of_memory: (?m)^Out of memory
smoke: print 6*7
install: apt install perl, or brew install perl
