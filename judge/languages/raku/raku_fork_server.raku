# Forks once a case. docs/drivers.md has the protocol.
#
# Each child hands its command line to Rakudo's own entry point, which compiles and runs the program
# as it would in a new process. What is saved is the start of the virtual machine and the compiler.
# @*ARGS, $*PROGRAM and $*PID are made on first use, so this file must never use them.

use nqp;
use NativeCall;

sub wait4(int32, int32 is rw, int32, Blob --> int32) is native {*}
sub setpgid(int32, int32 --> int32) is native {*}
sub close-descriptor(int32 --> int32) is native is symbol('close') {*}

my $compiler := nqp::getcomp('Raku');
my @command = 'raku', |$compiler.cli-arguments.skip;
# A seed gives other numbers in a compiler that is warm, since its hashes draw from it too.
my $source = @command.tail.IO.slurp(:enc<utf8-c8>);
exit if $source.contains('srand');
my $requests = open '/dev/fd/3', :bin;
my $replies = open '/dev/fd/4', :a, :!out-buffer;

# The compiler gets much quicker at what it has compiled a few times. The program itself is the best
# practice, unless compiling it may run some of it or load something.
my $acts-early = $source ~~ /<:Lu>**3 | constant | enum | class | role | grammar | module | package
    | subset | augment | macro | « [use | need | no | import | require | is | will | does] » /;
my $sample = 'my ($a,@b)=lines».words; say [+] @b.map({$_*2}) Z+ "a$a" if /\d/; for ^3 {.put}';
try $compiler.compile($acts-early ?? $sample !! $source, :target<mbc>) for ^3;

# Otherwise every fork would collect this garbage anew.
nqp::force_gc() for ^2;
$replies.put: '';
loop {
    my $length = ($requests.read(4) or exit).read-uint32(0, BigEndian);
    my $request = Buf.new;
    $request.append: ($requests.read($length - $request.elems) or exit) while $request.elems < $length;
    my $pid = nqp::fork();
    run-program($request.decode('utf8-c8').split("\0").head(*-1)) unless $pid;

    # The peak memory is the fifth word of a `struct rusage`.
    wait4($pid, my int32 $status, 0, my $usage = buf64.allocate(18));
    $replies.put: "$pid $status $usage[4]";
}

sub run-program(@arguments) {
    .close for $requests, $replies;
    close-descriptor($_) for 3, 4;
    setpgid(0, 0);
    # This seeds `rand`, and also the order of each hash's keys.
    nqp::srand(nqp::time);
    # The compiler takes only an array of its own kind, so one of those is emptied and filled.
    my $words := nqp::clone(nqp::getattr($compiler.stages, List, '$!reified'));
    nqp::setelems($words, 0);
    nqp::push($words, nqp::unbox_s($_)) for |@command, |@arguments;
    $compiler.command_line($words, :encoding<utf8>, :transcode('ascii iso-8859-1'));
    exit;
}
