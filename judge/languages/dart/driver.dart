// Calls `function`, which harness.py adds, on each case. docs/drivers.md describes the protocol.
import 'dart:convert';
import 'dart:io';

class TooLong {}

var room = 0;

dynamic read(Iterator<String> words) {
  String next() => (words..moveNext()).current;
  final kind = next();
  if (kind == 'n') return null;
  final word = next();
  if (kind == 'i') return int.tryParse(word) ?? BigInt.parse(word);
  if (kind == 'f') return double.parse(word.replaceAll('inf', 'Infinity').replaceAll('nan', 'NaN'));
  final count = int.parse(word);
  if (kind == 'b') return count == 1;
  if (kind == 'c') return String.fromCharCode(count);
  if (kind == 's') return String.fromCharCodes([for (var at = 0; at < count; at++) int.parse(next())]);
  if (kind == 'm') return {for (var at = 0; at < count; at++) read(words): read(words)};
  return [for (var at = 0; at < count; at++) read(words)];
}

dynamic typed(dynamic value) {
  if (value is! List) return value;
  final items = value.map(typed).toList();
  List<T>? of<T>() => items.every((item) => item is T) ? List<T>.from(items) : null;
  return of<int>() ?? of<double>() ?? of<String>() ?? of<bool>() ?? of<List<int>>() ?? of<List<String>>() ?? items;
}

String spend(String text) => (room -= text.length + 1) < 0 ? throw TooLong() : text;

String encode(dynamic value) {
  if (value == null || value is num || value is bool || value is BigInt) return spend('$value');
  if (value is String || value is StringBuffer) return spend(jsonEncode('$value'));
  if (value is Map) return '{"map":${encode(value.entries.map((each) => [each.key, each.value]))}}';
  if (value is Set) return '{"set":${encode(value.toList())}}';
  if (value is Iterable) return spend('') + '[${value.map(encode).join(',')}]';
  return '{"other":[${encode(value is Function ? '<function>' : '$value')},true]}';
}

void main(List<String> arguments) {
  final call = arguments[1], result = arguments[2], marker = arguments[5];
  final requests = File('/dev/fd/3').openSync(), replies = File('/dev/fd/4').openSync(mode: FileMode.writeOnly);
  replies.writeStringSync('${jsonEncode([true, name, [], null])}\n');
  for (var line = <int>[], byte = 0; (byte = requests.readByteSync()) >= 0;) {
    if (byte != 10) {
      line.add(byte);
      continue;
    }
    var reply = '';
    try {
      List given = read(ascii.decode(line).split(' ').iterator);
      if (arguments[7] == 'typed') given = given.map(typed).toList();
      final value = call == 'curried' ? given.fold<dynamic>(function, (step, each) => step(each)) : Function.apply(function, given);
      room = int.parse(arguments[6]);
      reply = encode(result == 'return' ? value : result == 'print' ? null : given[int.parse(result)]);
    } catch (error) {
      reply = error is TooLong ? '>' : '!${jsonEncode('$error')}';
    }
    line.clear();
    if (marker.isNotEmpty) stdout.write(marker);
    replies.writeStringSync('$reply\n');
  }
}
