// Calls a Groovy function on each case. docs/drivers.md describes the protocol.
import org.codehaus.groovy.control.CompilationFailedException

(path, way, result, wanted, preferred, marker, limit) = args.toList()
most = limit.toLong()
tooLarge = new Error()
// Java has no public way to name an inherited descriptor.
replies = new FileWriter(new FileDescriptor(4))
requests = new BufferedReader(new FileReader(new FileDescriptor(3)))
output = System.out

def parse(StringTokenizer words) {
    String tag = words.nextToken()
    if (tag == 'n') return null
    String word = words.nextToken()
    if (tag == 'i') {
        def number = new BigInteger(word)
        if (number.bitLength() < 32) return number.intValue()
        if (number.bitLength() < 64) return number.longValue()
        return number
    }
    // Groovy's own decimal literals are BigDecimals.
    if (tag == 'f') return word ==~ /-?inf|nan/ ? word.replace('inf', 'Infinity').replace('nan', 'NaN').toDouble() : new BigDecimal(word)
    if (tag == 'b') return word == '1'
    if (tag == 'c') return character(word)
    def items = []
    for (int left = word.toInteger(); left > 0; left--) {
        items << (tag == 's' ? character(words.nextToken()) : tag == 'l' ? parse(words) : [parse(words), parse(words)])
    }
    tag == 's' ? items.join('') : tag == 'm' ? items.collectEntries() : items
}

String character(String code) { new String(Character.toChars(code.toInteger())) }

void put(value, StringBuilder line) {
    if (line.length() > most) throw tooLarge
    if (value == null || value instanceof Boolean || value instanceof Number) line.append(String.valueOf((Object) value))
    else if (value instanceof CharSequence || value instanceof Character) tagged('codes', value.toString().codePoints().toArray(), line)
    else if (value instanceof Map) tagged('map', value.collect { key, each -> [key, each] }, line)
    else if (value instanceof Set) tagged('set', value.toList(), line)
    else if (value instanceof Iterable || value instanceof Iterator || value.getClass().isArray()) {
        String comma = ''
        line.append('[')
        for (item in value) {
            put(item, line.append(comma))
            comma = ','
        }
        line.append(']')
    } else tagged('other', [value instanceof Closure ? '<function>' : value.toString(), value as boolean], line)
}

void tagged(String tag, items, StringBuilder line) {
    put(items, line.append('{"' + tag + '":'))
    line.append('}')
}

void reply(String mark, Closure make) {
    def line = new StringBuilder()
    try {
        put(make(), line)
    } catch (Throwable error) {
        String kind = error instanceof CompilationFailedException ? 'SyntaxError: ' : ''
        line = error.is(tooLarge) ? '>' : '!' + kind + error.toString().replaceAll(/\s+/, ' ')
    }
    output.print(mark)
    output.flush()
    replies.write(line.toString() + '\n')
    replies.flush()
}

// A closure that starts a statement could be a block, which Groovy refuses. Assigned, it is clear.
Script compile(String source) {
    def shell = new GroovyShell(new Binding([] as String[]))
    try {
        return shell.parse(source.replaceFirst(/\A\s*\{/, '_\\$bare=$0'), 'entry.groovy')
    } catch (CompilationFailedException error) {
        def last = source =~ /(?s)\A(.*[\n;])(\s*\{.*\})[\s;]*\z/
        if (!last.matches()) throw error
        return shell.parse(last.group(1) + ';_$bare=' + last.group(2).trim(), 'entry.groovy')
    }
}

def greet() {
    String source = new File(path).getText('UTF-8')
    def script = compile(source)
    def last = script.run()
    def named = script.binding.variables.findAll { it.value instanceof Closure }
    def bare = named.remove('_$bare')
    for (method in script.getClass().declaredMethods) {
        if (!method.synthetic && !(method.name in ['main', 'run'])) named[method.name] = script.&"$method.name"
    }
    if (last instanceof Closure && !named.containsValue(last)) bare = last
    def names = named.keySet().toList()
    def ranking = (System.getenv('JUDGE_RANKING') ?: '').tokenize() + names.reverse()
    def name = wanted ?: preferred in names ? preferred : bare ? null : ranking.find { it in names }
    callee = name ? named[name] : bare
    [callee != null, name, names - name, null]
}

def answer(List given) {
    def value = way == 'curried' ? given.inject(callee) { step, each -> step.call(each) } : callee.call(*given)
    result == 'return' ? value : result == 'print' ? null : given[result.toInteger()]
}

callee = null
reply('') { greet() }
while (callee != null && (request = requests.readLine()) != null) {
    reply(marker) { answer(parse(new StringTokenizer(request))) }
}
Runtime.runtime.halt(0)
