# Calls a Ruby function on each case. docs/drivers.md describes the protocol.

require_relative "ruby_finder"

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

  # A source that is itself an Enumerator may keep state outside it, so it is gone through only once.
  class Taken
    def initialize(lazy)
      @rest = lazy.to_enum
      @terms = []
    end

    def first(count)
      loop { @terms.size < count ? @terms << @rest.next : break }
      @terms.first(count)
    end
  end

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
      when Symbol then spend(%({"symbol":#{quote(value.to_s)}}))
      when Rational then spend(%({"ratio":[#{value.numerator},#{value.denominator}]}))
      when Complex then value.imag.zero? ? plain(value.real, depth) : spend(%({"other":[#{quote(value.inspect)},true]}))
      when Array, Range then items(value, depth)
      when Hash then %({"map":#{items(value.to_a, depth)}})
      when Enumerator then %({"lazy":#{items(value, depth)}})
      when Proc, Method then spend(%({"other":["<function>",true]}))
      else
        return %({"set":#{items(value, depth)}}) if value.class.name == "Set"
        return items(value.to_a, depth) if %w[Matrix Vector].include?(value.class.name)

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
      return "!#{error.status % 256}" if error.is_a?(SystemExit)

      line = error.backtrace_locations&.find { |place| place.path == PATH }&.lineno
      "!" + quote("#{error.class}: #{error.message[0, 2000]}#{" (line #{line})" if line}")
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

    def first_terms(callee, count)
      return (@taken ||= Taken.new(callee)).first(count) if JudgeFinder.lazy?(callee)

      terms = callee.call
      raise TypeError, "the function gave a #{terms.class}, and no Enumerator" unless JudgeFinder.lazy?(terms)

      terms.first(count)
    end

    def answer(callee, given)
      value = case WAY
              when "curried" then given.reduce(callee) { |step, each| step.call(each) }
              when "grouped" then given.reduce(callee) { |step, group| step.call(*group) }
              when "endless" then first_terms(callee, given[0])
              else callee.call(*given)
              end
      encode(RESULT == "return" ? value : RESULT == "print" ? nil : given[RESULT.to_i])
    rescue Exception => error
      describe(error)
    end

    # Reading a line moves `$.`, which golfers take for a free zero.
    def request
      theirs = $.
      REQUESTS.gets("\n").tap { $. = theirs }
    end

    def serve
      begin
        name, callee, others = JudgeFinder.find(PATH, WANTED, PREFERRED, WAY == "endless")
        reply(encode([!callee.nil?, name, others, arity(callee)]))
      rescue Exception => error
        reply(describe(error))
      end
      while callee && (line = request)
        reply(answer(callee, decode(line)), MARKER)
      end
    end
  end
end

JudgeDriver.serve
exit!(true)
