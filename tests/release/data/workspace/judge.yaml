version: 1
languages:
  posix:
    title: POSIX shell
    aliases: [ash]
    extensions: [posix]
    run: sh {flags} {source}
    flags: [-f, -u]
    ways: [argv, stdin]
    falsy: ["0"]
    smoke: echo 42
  perlsub:
    title: Perl subroutines
    extensions: [psub]
    program: [perl]
    run: ["{program}", "{flags}", "{source}"]
    flags: [-Minteger, -p]
    program_flags: [-p]
    ways: [stdin]
    bigints: true
    version: [-e, print $^V]
    smoke: print 42
    driver_input: json
    driver:
      - "{program}"
      - "{flags}"
      - -MJSON::PP
      - -e
      - |
        my ($path, $way, $result, $wanted, $preferred, $marker, $limit) = splice @ARGV;
        open my $requests, "<&=", 3;
        open my $replies, ">&=", 4;
        $_->autoflush for $replies, \*STDOUT;
        my $json = JSON::PP->new->allow_nonref->utf8->filter_json_single_key_object(
          bigint => sub { require Math::BigInt; Math::BigInt->new(shift) });
        my $callee = do $path;
        my $found = ref $callee eq "CODE";
        print $replies "[", $found ? "true" : "false", ",null,[],null]\n";
        while ($found and my $line = <$requests>) {
          my $given = $json->decode($line);
          my $reply = eval {
            my $value = $callee;
            if ($way eq "curried") { $value = $value->($_) for @$given }
            else { $value = $callee->(@$given) }
            $value = $result eq "return" ? $value : $result eq "print" ? undef : $given->[$result];
            ref $value eq "Math::BigInt" ? "$value" : $json->encode($value);
          } // "!" . $json->encode("$@");
          print $marker;
          print $replies "$reply\n";
        }
