# Calls the function that raku_finder.py chose. docs/drivers.md describes the protocol.
# Every line here is compiled at every start, which is most of what a run costs.

# The source sees none of the names in the block below.
sub judge-evaluate(\judge-code) { judge-code.EVAL }

{
    my ($code, $names, $call, $result, $marker, $limit, $typing) = @*ARGS.splice;
    my $replies = open '/dev/fd/4', :a, :!out-buffer;
    my $json = Rakudo::Internals::JSON;
    my ($function, $room);

    sub decode($_) {
        when List { $typing ?? .map(&decode).eager.List !! .map(&decode).eager.Array }
        when Map { .<float> ?? +.<float>.subst('inity') !! decode(.<map>).map(*.Slip).Hash }
        $_
    }
    sub items($values) { '[' ~ $values.map(&encode).join(',') ~ ']' }
    sub encode(Mu $given) {
        die '>' if --$room < 0;
        $_ = $given.WHAT =:= Junction ?? ?$given !! $given;
        when Failure { .throw }
        when !.defined { 'null' }
        when Bool { .Str.lc }
        when Int { ~.Int }
        when Rational { '{"ratio":' ~ items(.nude) ~ '}' }
        when Real { .Str.subst('Inf', 'Infinity') }
        when Str { $json.to-json($_) }
        when Match { $_ && ~$_ ?? encode(~$_) !! '{"other":' ~ items(('', ?$_)) ~ '}' }
        when Setty { '{"set":' ~ items(.keys) ~ '}' }
        when Map | QuantHash { '{"map":' ~ items(.map(*.kv)) ~ '}' }
        when Iterable | Blob { items(.list) }
        '{"other":' ~ items(($_ ~~ Callable ?? '<function>' !! .gist, ?$_)) ~ '}'
    }
    sub reply(&line, $mark) {
        $room = +$limit;
        my $line = try line;
        $line //= $!.message eq '>' ?? '>' !! '!' ~ $json.to-json(($! ~~ X::Comp | X::Comp::Group ?? 'SyntaxError' !! $!.^name) ~ ': ' ~ $!.message);
        $*OUT.print($mark);
        $*OUT.flush;
        $replies.put($line);
    }
    # Lists go bare, as literals would, and other values in containers that may be changed.
    sub apply($_, @given) is raw {
        when Regex { @given[0] ~~ $_ }
        when Callable { $_(|@given.map({ $_ ~~ Iterable ?? $_<> !! $_ }).List) }
        $call eq 'function' ?? .[@given[0]] !! die 'The function gave no function to call.'
    }

    reply {
        $_ = judge-evaluate($code);
        $function = $_ ~~ Callable ?? $_ !! .is-lazy ?? .cache !! Any;
        my $arity = $_ ~~ Block && $_ !~~ Regex || $_ ~~ WhateverCode ?? (.arity, .count min 999) !! (0, 1);
        '[' ~ encode($function.defined) ~ ",$names," ~ items($arity) ~ ']'
    }, '';

    for $function.defined ?? open('/dev/fd/3').lines !! () -> $request {
        reply {
            my @given = decode($json.from-json($request))<>;
            my Mu $value = $function;
            if $call eq 'endless' {
                $value = $value() if $value ~~ Callable;
                $value = $value ~~ Seq || $value.is-lazy ?? $value.head(@given[0]) !! die 'The function gave no lazy list.';
            }
            else {
                $value = apply($value, $_) for $call eq 'function' ?? (@given,) !! $call eq 'curried' ?? @given.map({ [$_,] }) !! @given;
            }
            $value.sink if $result ne 'return' && $value.WHAT =:= Seq;
            encode($result eq 'return' ?? $value !! $result eq 'print' ?? Any !! @given[$result])
        }, $marker;
    }
}
