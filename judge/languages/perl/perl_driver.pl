# Calls a Perl function on each case. docs/drivers.md describes the protocol.
# The command line defines JudgeDriver::evaluate, so that flags such as -Minteger reach the source alone.
package JudgeDriver;

my ($path, $call, $result, $wanted, $preferred, $marker, $limit, $typing) = splice @ARGV;
my @ranking = split ' ', delete $ENV{JUDGE_RANKING};
open my $requests, '<&=', 3 or die $!;
open my $replies, '>&=', 4 or die $!;

sub read_value {
    my ($tokens) = @_;
    my $kind = shift @$tokens;
    return undef if $kind eq 'n';
    my $number = shift @$tokens;
    return pack 'U*', splice @$tokens, 0, $number if $kind eq 's';
    return pack 'U', $number if $kind eq 'c';
    return [map { read_value($tokens) } 1 .. $number] if $kind eq 'l';
    return {map { read_value($tokens) } 1 .. 2 * $number} if $kind eq 'm';
    return $kind eq 'i' && length $number > 18 ? $number : 0 + $number;
}

sub quote {
    my ($text) = @_;
    # Without `use utf8`, the source's own literals are bytes.
    utf8::decode($text) unless utf8::is_utf8($text);
    $text =~ s/(["\\\x00-\x1f])/sprintf '\u%04x', ord $1/ge;
    utf8::encode($text);
    return qq("$text");
}

sub list { '[' . join(',', @_) . ']' }

sub encode {
    my ($value, $depth) = @_;
    die "The result holds itself, or is nested too deeply.\n" if $depth++ > 64;
    return '{"other":["undef",false]}' unless defined $value;
    return '{"other":["<function>",true]}' if ref $value eq 'CODE';
    return list(map { encode($_, $depth) } @$value) if ref $value eq 'ARRAY';
    if (ref $value eq 'HASH') {
        return '{"object":' . list(map { list(quote($_), encode($value->{$_}, $depth)) } sort keys %$value) . '}';
    }
    my $text = "$value";
    $value = $text if ref $value;
    # The text "0" is as false as the number. `&` gives digits only if it is given a number.
    my $is_number = $text eq '0' || $text =~ /\A-?[0-9][-+.0-9e]{0,25}\z/ && length($value & '') && $text eq 0 + $value;
    return !$is_number ? quote($text) : $text =~ /[.e]/ ? sprintf('%.17g', $value) : $text;
}

sub reply {
    my ($line, $mark) = @_;
    my $selected = select STDOUT;
    { local ($|, $\, $,) = 1; print STDOUT $mark }
    select $selected;
    syswrite $replies, "$line\n";
}

# Golfers rely on what the special variables hold, so none is left changed.
sub request { local ($/, $.) = "\n"; scalar readline $requests }

sub slurp { local ($/, $.); open my $file, '<', $path or die $!; scalar readline $file }

# The source's named functions as [name, code].
sub definitions {
    my ($source) = @_;
    my @found;
    while ($source =~ /(\bsub\s+|[\$*](?=\w+\s*=\s*sub\b))(\w+)/g) {
        my ($sigil, $name) = ($1, $2);
        my $code = $sigil eq '$' ? ${"main::$name"} : defined &{"main::$name"} && \&{"main::$name"};
        push @found, [$sigil eq '$' ? "\$$name" : $name, $code] if ref $code eq 'CODE';
    }
    return @found;
}

sub named {
    my ($name, @own) = @_;
    return (grep { $_->[0] eq $name || $_->[0] eq "\$$name" } @own)[0];
}

sub choose {
    my ($last, @own) = @_;
    my $named = named($wanted || $preferred, @own);
    return $named if $named || $wanted;
    return [undef, $last] if ref $last eq 'CODE' && !grep { $_->[1] == $last } @own;
    return (grep { $_ } map { named($_, @own) } @ranking)[0] || $own[-1];
}

sub invoke {
    my ($code, $given) = @_;
    my @groups = $call eq 'curried' ? map { [$_] } @$given : $given;
    @groups = map { [map { ref $_ eq 'ARRAY' ? @$_ : ref $_ eq 'HASH' ? %$_ : $_ } @$_] } @groups
        if index($typing, 'flat') >= 0;
    my $final = pop @groups;
    for my $group (@groups) {
        $code = $code->(@$group);
        die "The function gave no function to call with the next argument.\n" if ref $code ne 'CODE';
    }
    my $value = index($typing, 'list') < 0 ? $code->(@$final) : [$code->(@$final)];
    return 'null' if $result eq 'print';
    return encode($value) if $result eq 'return';
    # The items of a flat list are changed through their aliases in @_.
    return encode($final == $given || @$given > 1 ? $given->[$result] : $final);
}

my $source = slurp();
$0 = $path;
my $last = evaluate("package main;\n#line 1 \"$path\"\n$source");
if (my $error = $@) {
    my $is_syntax = $error =~ /^syntax error|^Missing right|^Unmatched|terminat.* at /m;
    reply('!' . quote($is_syntax ? "SyntaxError: $error" : $error));
    exit;
}
# A source that reads input while it loads is a program.
my $has_read = grep { ${^LAST_FH} == $_ } \*main::STDIN, \*main::ARGV;
my @own = definitions($source);
my ($name, $code) = $has_read && !$wanted ? () : @{choose($last, @own) || []};
my @others = map { quote($_) } grep { $_ ne $name } map { $_->[0] } @own;
reply(list($code ? 'true' : 'false', defined $name ? quote($name) : 'null', list(@others), 'null'));
while ($code and my $line = request()) {
    reply(eval { invoke($code, read_value([split ' ', $line])) } // '!' . quote("$@"), $marker);
}
exit;
