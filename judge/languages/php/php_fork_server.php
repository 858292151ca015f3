<?php
// Forks once a case. docs/drivers.md has the protocol.
//
// PHP runs this file ahead of the program. Each child leaves its end, so the interpreter itself goes
// on to run the program. It makes no function or object, and unsets its variables, so that the
// program finds none.

if (!function_exists('pcntl_fork') || !function_exists('posix_setpgid')) exit;
$requests = fopen('php://fd/3', 'r');
$replies = fopen('php://fd/4', 'w');

// PHP has opened the program, as the first free descriptor. All forks share the position in it.
$program = fopen('php://fd/5', 'r');
if (fstat($program)['ino'] !== fileinode($argv[0])) exit;
clearstatcache();

fwrite($replies, "\n");
while (true) {
    $header = stream_get_contents($requests, 4);
    if ($header === '') exit;
    $length = unpack('N', $header)[1];
    $words = $length ? explode("\0", stream_get_contents($requests, $length), -1) : [];
    // Through the end, since PHP skips a seek to where it believes that it is.
    fseek($program, 0, SEEK_END);
    rewind($program);
    $pid = pcntl_fork();
    if ($pid < 0) exit;
    if ($pid === 0) break;
    pcntl_waitpid($pid, $status, 0, $usage);
    fwrite($replies, "$pid $status {$usage['ru_maxrss']}\n");
}

posix_setpgid(0, 0);
$_SERVER['argv'] = $argv = [$argv[0], ...$words];
$_SERVER['argc'] = $argc = count($argv);
$_SERVER['REQUEST_TIME'] = (int) ($_SERVER['REQUEST_TIME_FLOAT'] = microtime(true));
unset($requests, $replies, $program, $header, $length, $words, $pid, $status, $usage);
