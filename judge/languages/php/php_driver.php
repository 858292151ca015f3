<?php
// Calls a PHP function on each case. docs/drivers.md describes the protocol.
// It runs on PHP 7.4 too.
// It sets no global variable, and all its names are in a namespace.
namespace JudgeDriver;

final class Driver
{
    public static $options, $replies, $source, $bare;
}

function read(\Iterator $tokens)
{
    $next = function () use ($tokens) {
        $token = $tokens->current();
        $tokens->next();
        return $token;
    };
    $kind = $next();
    if ($kind === 'n') return null;
    $word = $next();
    $items = [];
    switch ($kind) {
        case 'i': return 0 + $word;
        case 'b': return $word === '1';
        case 'f': return ['inf' => INF, '-inf' => -INF, 'nan' => NAN][$word] ?? (float) $word;
        case 'c': return character((int) $word);
        case 's': while ($word--) $items[] = character((int) $next()); return implode($items);
        case 'l': while ($word--) $items[] = read($tokens); return $items;
        case 'm': while ($word--) { $key = read($tokens); $items[$key] = read($tokens); } return $items;
    }
}

function character(int $code): string
{
    $units = $code < 0x10000 ? [$code] : [0xD7C0 + ($code >> 10), 0xDC00 + ($code & 0x3FF)];
    return json_decode('"' . vsprintf(str_repeat('\u%04x', count($units)), $units) . '"');
}

function json($value): string
{
    return json_encode($value, JSON_INVALID_UTF8_SUBSTITUTE | JSON_PRESERVE_ZERO_FRACTION);
}

function encode($value, int $depth = 0): string
{
    if ($depth > 64) throw new \Error('The result holds itself, or is nested too deeply.');
    // The text "0" is as false as the number.
    if ($value === '0') return '0';
    if (is_float($value) && !is_finite($value)) return is_nan($value) ? 'NaN' : ($value > 0 ? 'Infinity' : '-Infinity');
    if (is_scalar($value) || $value === null) return json($value);
    if ($value instanceof \Closure) return '{"other":["<function>",true]}';
    if (!is_iterable($value)) return is_object($value) && method_exists($value, '__toString') ? json("$value") : json(['other' => [is_object($value) ? get_class($value) : gettype($value), true]]);
    $is_map = is_array($value) && $value !== array_values($value) && Driver::$options['typing'] === 'keys';
    $is_map = $is_map || is_array($value) && array_filter(array_keys($value), 'is_string');
    $parts = [];
    $room = (int) Driver::$options['limit'];
    foreach ($value as $key => $item) {
        $part = encode($item, $depth + 1);
        if (($room -= strlen($part) + 1) < 0) throw new \OverflowException('>');
        $parts[] = $is_map ? '[' . json($key) . ",$part]" : $part;
    }
    $list = '[' . implode(',', $parts) . ']';
    return $is_map ? "{\"map\":$list}" : (is_array($value) ? $list : "{\"lazy\":$list}");
}

function describe(\Throwable $error): string
{
    if ($error instanceof \OverflowException && $error->getMessage() === '>') return '>';
    $kind = $error instanceof \CompileError ? 'SyntaxError' : get_class($error);
    return '!' . json("$kind: {$error->getMessage()}");
}

function reply(string $line, string $marker = ''): void
{
    while (ob_get_level() && ob_end_flush());
    echo $marker;
    fwrite(Driver::$replies, "$line\n");
}

// The source as code for eval, in which a bare closure is kept and the last semicolon is optional.
function prepared(): string
{
    $source = Driver::$source;
    if (function_exists(trim($source))) return '\JudgeDriver\Driver::$bare=' . json(trim($source)) . ';';
    $tokens = token_get_all(preg_match('/\A\s*<\?/', $source) ? ltrim($source) : "<?php $source");
    $kinds = array_map(fn($token) => is_array($token) ? $token[0] : $token, $tokens);
    $texts = array_map(fn($token) => is_array($token) ? $token[1] : $token, $tokens);
    $places = array_keys(array_diff($kinds, [T_WHITESPACE, T_COMMENT, T_DOC_COMMENT, T_OPEN_TAG]));
    $words = array_map(fn($place) => $texts[$place], $places);
    $depth = 0;
    foreach ($places as $at => $place) {
        $depth += in_array($words[$at], ['{', '${', '('], true) - in_array($words[$at], ['}', ')'], true);
        $is_closure = $kinds[$place] === T_FN || $kinds[$place] === T_FUNCTION && ($words[$at + 1] ?? '') === '(';
        if ($is_closure && !$depth && in_array($words[$at - 1] ?? ';', [';', '}'], true)) {
            $texts[$place] = '\JudgeDriver\Driver::$bare=' . $texts[$place];
        }
    }
    return '?>' . implode($texts) . (in_array(end($kinds), [T_CLOSE_TAG, T_INLINE_HTML], true) ? '' : "\n;");
}

// The source's named functions, by their names.
function definitions(): array
{
    $own = [];
    preg_match_all('/\bfunction[\s&]+(\w+)|\$(\w+)\s*=\s*(?:fn|function)\b/i', Driver::$source, $all, PREG_SET_ORDER);
    foreach ($all as $found) {
        $code = $found[1] ?: $GLOBALS[$found[2]] ?? null;
        if ($code instanceof \Closure || $found[1] && function_exists($code)) $own[$found[1] ?: "\$$found[2]"] = $code;
    }
    return $own;
}

function choose(array $own): ?string
{
    ['wanted' => $wanted, 'preferred' => $preferred] = Driver::$options;
    $is_settled = $wanted || Driver::$bare;
    foreach ([$wanted ?: $preferred, ...$is_settled ? [] : explode(' ', getenv('JUDGE_RANKING'))] as $name) {
        foreach ([$name, "\$$name"] as $spelling) if (isset($own[$spelling])) return $spelling;
    }
    return $is_settled ? null : array_key_last($own);
}

function answer($function, array $given): string
{
    ['call' => $call, 'result' => $result] = Driver::$options;
    if ($call === 'function') $value = $function(...$given);
    elseif ($call === 'curried') {
        $value = $function;
        foreach ($given as &$argument) {
            if ($value !== $function && !$value instanceof \Closure) throw new \TypeError('it gave no function to call with the next argument');
            $value = $value($argument);
        }
    } else {
        $terms = $function();
        if (!$terms instanceof \Generator) throw new \TypeError('the function gave no generator');
        $value = [];
        foreach ($terms as $term) if (array_push($value, $term) >= $given[0]) break;
    }
    return encode($result === 'return' ? $value : ($result === 'print' ? null : $given[$result]));
}

function serve(): void
{
    $own = definitions();
    $name = choose($own);
    $function = $name ? $own[$name] : Driver::$bare;
    // A source that reads input while it loads is a program.
    if (Driver::$options['wanted'] ? !$name : feof(STDIN)) $function = null;
    // PHP drops the arguments that a function does not declare, unless it asks for them.
    $shape = $function ? new \ReflectionFunction($function) : null;
    $is_open = $shape && $shape->isVariadic() || strpos(Driver::$source, 'func_') !== false;
    $arity = $shape ? [$shape->getNumberOfRequiredParameters(), $is_open ? 1 << 30 : max(1, $shape->getNumberOfParameters())] : null;
    reply(json([(bool) $function, $name, array_values(array_diff(array_keys($own), [$name])), $arity]));
    $requests = fopen('php://fd/3', 'r');
    while ($function && $line = fgets($requests)) {
        try {
            $reply = answer($function, read(new \ArrayIterator(explode(' ', trim($line)))));
        } catch (\Throwable $error) {
            $reply = describe($error);
        }
        reply($reply, Driver::$options['marker']);
    }
}

Driver::$options = array_combine(['call', 'result', 'wanted', 'preferred', 'marker', 'limit', 'typing'], array_slice($argv, 2));
Driver::$replies = fopen('php://fd/4', 'w');
Driver::$source = file_get_contents($argv[1]);
$argv = $_SERVER['argv'] = [$argv[1]];
$argc = 1;
// Golfed code warns at every step.
error_reporting(E_ERROR | E_COMPILE_ERROR);
try {
    eval(prepared());
} catch (\Throwable $error) {
    exit(reply(describe($error)));
}
serve();
