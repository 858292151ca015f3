# Calls a Ruby function on each case. functions.py describes the protocol.

# The solution's own top level, which none of the driver's variables are in.
def judge_top_level = binding

module JudgeDriver
  PATH, WAY, RESULT, WANTED, PREFERRED, MARKER, LIMIT = ARGV.slice!(0..)
  REQUESTS = IO.new(3, "r")
  REPLIES = IO.new(4, "w")
  DEEPEST = 64
  TooLarge = Class.new(Exception)
  TooDeep = Class.new(Exception)
  # The json library would add methods such as to_json, which an entry has not paid for.
  TOKEN = /"(?:[^"\\]|\\.)*"|\{"\w+":|[\[\]}]|[^\s,\[\]{}]+/
  ESCAPES = { "n" => "\n", "t" => "\t", "r" => "\r", "b" => "\b", "f" => "\f" }.freeze
  WORDS = { "true" => true, "false" => false, "null" => nil }.freeze
  FLOATS = { "NaN" => Float::NAN, "Infinity" => Float::INFINITY, "-Infinity" => -Float::INFINITY }.freeze

  class << self
    def unquote(token)
      token[1..-2].force_encoding("UTF-8").gsub(/(?:\\u\h{4})+|\\./) do |escape|
        next ESCAPES.fetch(escape[1], escape[1]) unless escape[1] == "u"

        [escape.delete("\\\\u")].pack("H*").encode("UTF-8", "UTF-16BE", invalid: :replace)
      end
    end

    def decode(line)
      open = [[]]
      line.scan(TOKEN) do |token|
        case token[0]
        when "[", "{" then open << []
        when "]" then open[-2] << open.pop
        when "}" then open[-2] << open.pop[0].then { |tagged| FLOATS.fetch(tagged) { tagged.to_h } }
        when '"' then open[-1] << unquote(token)
        else open[-1] << WORDS.fetch(token) { token.match?(/[.eE]/) ? token.to_f : token.to_i }
        end
      end
      open[0][0]
    end

    def quote(text)
      valid = text.dup.force_encoding("UTF-8").scrub { |bad| bad.bytes.map { |b| '\x%02x' % b }.join }
      '"' + valid.gsub(/["\\\x00-\x1f]/) { |special| '\u%04x' % special.ord } + '"'
    end

    def spend(text)
      raise TooLarge if (@room -= text.bytesize + 1).negative?

      text
    end

    def items(values, depth)
      raise TooDeep if depth > DEEPEST

      parts = []
      values.each_entry { |each| parts << plain(each, depth + 1) }
      spend("") + "[" + parts.join(",") + "]"
    end

    def plain(value, depth)
      case value
      when nil then spend("null")
      when true, false, Float then spend(value.to_s)
      when Integer then spend(value.bit_length < 2000 ? value.to_s : %({"hex":"#{value.to_s(16)}"}))
      when String then spend(quote(value))
      when Symbol then spend(%({"symbol":#{quote(value.name)}}))
      when Rational then spend(%({"ratio":[#{value.numerator},#{value.denominator}]}))
      when Array, Range then items(value, depth)
      when Hash then %({"map":#{items(value.to_a, depth)}})
      when Enumerator then %({"lazy":#{items(value, depth)}})
      else
        return %({"set":#{items(value, depth)}}) if value.class.name == "Set"

        spend(%({"other":[#{quote(value.inspect.sub(/:0x\h+/, ""))},true]}))
      end
    end

    def encode(value)
      @room = LIMIT.to_i
      plain(value, 0)
    rescue TooDeep
      '{"other":["<a value that holds itself, or is nested too deeply>",true]}'
    end

    def describe(error)
      return ">" if error.is_a?(TooLarge)

      line = error.backtrace_locations&.find { |place| place.path == PATH }&.lineno
      "!" + quote("#{error.class}: #{error.message[0, 2000]}#{" (line #{line})" if line}")
    end

    # Each top-level statement, with its text.
    def statements(source)
      body = RubyVM::AbstractSyntaxTree.parse(source).children.last
      nodes = body&.type == :BLOCK ? body.children : [body]
      starts = source.b.lines.each_with_object([0]) { |line, sums| sums << sums[-1] + line.size }
      nodes.compact.map do |node|
        from = starts[node.first_lineno - 1] + node.first_column
        [node, from, source.b[from...starts[node.last_lineno - 1] + node.last_column]]
      end
    end

    def load
      source = File.read(PATH, encoding: "UTF-8")
      RubyVM::InstructionSequence.compile(source, PATH)
      parts = statements(source)
      _, at, = parts.reverse.find { |_, _, text| text.match?(/\A(->|(proc|lambda)\s*(\{|do\b))/) }
      source = source.b.insert(at, "$judge_bare_function=").force_encoding("UTF-8") if at
      top = TOPLEVEL_BINDING.receiver.send(:judge_top_level)
      methods = Object.private_instance_methods(false) + Object.public_instance_methods(false)
      last = top.eval(source, PATH)
      own = {}
      parts.each do |_, _, text|
        name = text[/\Adef\s+([\w?!]+)/, 1] || text[/\A([$@]?\w+)\s*=(?!=)/, 1] or next
        value = text.start_with?("def ") ? top.receiver.method(name) : top.eval(name)
        own[name] = [value, text] if value.respond_to?(:call)
      end
      added = Object.private_instance_methods(false) + Object.public_instance_methods(false) - methods
      added.each { |name| own[name.to_s] ||= [top.receiver.method(name), ""] }
      unnamed = last.respond_to?(:call) && own.values.none? { |value, _| value.equal?(last) }
      [own, $judge_bare_function || (last if unnamed)]
    end

    def choose(own, bare)
      name = WANTED.empty? ? PREFERRED : WANTED
      return [name, own[name][0]] if own.key?(name)
      return [nil, nil] unless WANTED.empty?
      return [nil, bare] if bare || own.empty?

      uncalled = own.keys.reject do |each|
        own.any? { |other, (_, text)| other != each && text.match?(/(?<![\w.])#{Regexp.escape(each)}(?!\w)/) }
      end
      chosen = uncalled.last || own.keys.last
      [chosen, own[chosen][0]]
    end

    def arity(callee)
      return if callee.nil? || (callee.is_a?(Proc) && !callee.lambda?) || !callee.respond_to?(:parameters)

      kinds = callee.parameters.map(&:first)
      [kinds.count(:req), kinds.include?(:rest) ? 1 << 30 : kinds.count(:req) + kinds.count(:opt)]
    end

    def reply(line, marker = "")
      STDOUT.write(marker)
      STDOUT.flush
      REPLIES.write(line + "\n")
      REPLIES.flush
    end

    def answer(callee, given)
      value = WAY == "curried" ? given.reduce(callee) { |step, each| step.call(each) } : callee.call(*given)
      encode(RESULT == "return" ? value : RESULT == "print" ? nil : given[RESULT.to_i])
    rescue Exception => error
      describe(error)
    end

    def serve
      begin
        own, bare = load
        name, callee = choose(own, bare)
        reply(encode([!callee.nil?, name, own.keys - [name], arity(callee)]))
      rescue Exception => error
        reply(describe(error))
      end
      REQUESTS.each_line("\n") { |line| reply(answer(callee, decode(line)), MARKER) } if callee
    end
  end
end

JudgeDriver.serve
exit!(true)
