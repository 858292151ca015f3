title: Perl
heading: 'perl( ?([<>≥]=? ?)?v?(?P<version>5(\.[1-9]\d)?)([.+][\w.+]*)?)?( v?5\.[\d.]+\+?)?'
extensions: [pl]
keeps_extensions: true
function_like: '\bsub\b'
program: [perl]
run: ["{program}", "{flags}", "{source}"]
# -e and -E stay last, since the code follows them.
flags: [
  -p, -n, -l, -a, -F, "-0", "-00", "-0777", "-0513", -w, -CS, -M5.010, -M5.01, -M5.10.0, -M5.10.1,
  -Mfeature=say, -Mfeature=signatures, -Mfeature=bitwise, -Mfeature=state, -Minteger, -Mutf8,
  -Mre=eval, -Mbigint, -Mbignum, -Mbigrat, -MPOSIX, -MPOSIX=ceil, -MPOSIX=floor, -MPOSIX=fmod,
  -MPOSIX=log2, -MPOSIX=round, -MPOSIX=strftime, "-MMath::Trig", "-MMath::BigInt", "-MTime::Local",
  "-MUnicode::Normalize", "-MList::Util=sum,min,max", "-MList::Util=sum", "-MList::Util=min",
  "-MList::Util=max", "-MList::Util=sum0", "-MList::Util=product", "-MList::Util=reduce",
  "-MList::Util=reductions", "-MList::Util=first", "-MList::Util=any", "-MList::Util=all",
  "-MList::Util=none", "-MList::Util=notall", "-MList::Util=uniq", "-MList::Util=uniqnum",
  "-MList::Util=uniqstr", "-MList::Util=minstr", "-MList::Util=maxstr", "-MList::Util=shuffle",
  "-MList::Util=pairs", "-MList::Util=pairmap", "-MList::Util=pairgrep", "-MList::Util=pairkeys",
  "-MList::Util=pairvalues", "-MList::Util=head", "-MList::Util=tail", "-MList::Util=zip",
  "-MList::Util=mesh", -e, -E
]
ordered_flags: [-l, "-0", "-00", "-0777", "-0513"]
ordered_with:
  # A version resets the features.
  -Mfeature=signatures: [-M5.010, -M5.01, -M5.10.0, -M5.10.1]
  -Mfeature=bitwise: [-M5.010, -M5.01, -M5.10.0, -M5.10.1]
  -Mbignum: [-Mbigint, -Mbigrat]
  -Mbigrat: [-Mbigint]
  # Both export `tan` and its kin.
  "-MMath::Trig": [-MPOSIX]
flag_list: -M(List::Util|POSIX|feature)
run_with:
  -e: ["{program}", "{flags}", "{code}", --]
  -E: ["{program}", "{flags}", "{code}", --]
program_flags: [-p, -n, -a, -F, -e, -E]
flag_with_value: 'l\d|[FeE].'
flag_hints: {-M5.010: '(?<![\w$@%&])say(?![a-z])', -p: '\A(?!.*(print|say)).*\$_\W{0,2}='}
post_flags:
  -M5.010: '\A(?![^\n]*(-M5|-Mfeature|-\w*E))(?!.*(use ?v?5|use feature|sub say|::say)).*?(?<![a-z_$@%&])say(?![a-z])'
seed_variable: PERL_HASH_SEED
version: [-e, print $^V]
driver: ["{program}", "{flags}", -e, "sub JudgeDriver::evaluate { eval shift } require(shift)", "{folder}/perl_driver.pl"]
driver_input: tokens
typings:
  flat: lists flat in @_
  list: called in list context
  flat-list: lists flat in @_, and called in list context
untyped: true
silent_functions: true
smoke_function: sub{7*pop}
notes: >-
  A function is `sub{...}`, `sub f{...}` or `$f=sub{...}`, called in scalar or list context, with lists as
  references or flat in `@_`. `-p`, `-n`, `-a`, `-F`, `-e` and `-E` make a source a program.
falsy: ["0", '""']
syntax_error: '(?m)^syntax error at (\S*entry\.pl|-e)|aborted due to compilation errors|terminat.* at (\S*entry\.pl|-e) line'
out_of_memory: (?m)^Out of memory
missing_library: 'Can''t locate (\S+) in @INC'
tested_with: "5.36"
smoke: print 6*7
packages: {apt: [perl], brew: [perl]}
