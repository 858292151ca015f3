# Runs a Ruby source, and finds the function that it offers.

# The solution's own top level, which none of the judge's variables are in.
def judge_top_level
  binding
end

module JudgeFinder
  Node = RubyVM::AbstractSyntaxTree::Node
  DEFINING = %i[LASGN DASGN DASGN_CURR GASGN IASGN CDECL DEFN].freeze
  READING = %i[LVAR DVAR GVAR IVAR CONST VCALL FCALL LIT SYM].freeze

  class << self
    # The function's name (nil if it is bare), the function, and the names of the others.
    def find(path, wanted, preferred, takes_lazy)
      statements, own, bare = run(path, preferred, takes_lazy)
      name = wanted.empty? ? preferred : wanted
      unless own.key?(name)
        return [nil, nil, own.keys] unless wanted.empty?
        return [nil, bare, own.keys] if bare || own.empty?

        name = outermost(statements, own.keys)
      end
      [name, own[name], own.keys - [name]]
    end

    def lazy?(value)
      Enumerator === value || Range === value
    end

    private

    def run(path, preferred, takes_lazy)
      source = File.read(path, mode: "rb:BOM|UTF-8")
      RubyVM::InstructionSequence.compile(source, path)
      body = RubyVM::AbstractSyntaxTree.parse(source).children.last
      statements = (body&.type == :BLOCK ? body.children : [body]).compact
      top = TOPLEVEL_BINDING.receiver.send(:judge_top_level)
      known = top_methods
      open_data(path)
      last = top.eval(name_bare_function(source, statements), path)
      own = functions(statements, top)
      (top_methods - known).each do |name|
        method = top.receiver.method(name)
        own[name.to_s] ||= method if name.to_s == preferred || paid_for?(method, source, path)
      end
      return [statements, own, last] if takes_lazy && lazy?(last) && (own.empty? || !DEFINING.include?(statements.last.type))

      is_named = own.any? { |_, value| value.equal?(last) }
      [statements, own, [$judge_bare_function, (last unless is_named)].find { |it| function?(it) }]
    end

    # Choosing a method that a library defined, and that the source never names, would be uncounted code.
    def paid_for?(method, source, path)
      source.b.include?(method.name.to_s.b) || method.source_location&.first&.start_with?(path, "(eval")
    end

    # Ruby does this only for the file that it was started on.
    def open_data(path)
      found = File.binread(path).match(/^__END__(\r?\n|\z)/)
      Object.const_set(:DATA, File.open(path).tap { |file| file.pos = found.end(0) }) if found
    end

    def top_methods
      Object.private_instance_methods(false) + Object.public_instance_methods(false)
    end

    def function?(value)
      Proc === value || Method === value
    end

    def name_bare_function(source, statements)
      bytes = source.b
      starts = bytes.lines("\n").each_with_object([0]) { |line, sums| sums << sums[-1] + line.size }
      places = statements.map { |node| starts[node.first_lineno - 1] + node.first_column }
      at = places.reverse.find { |place| bytes[place, 40].match?(/\A(->|(proc|lambda)\s*(\{|do\b))/) }
      at ? bytes.insert(at, "$judge_bare_function=").force_encoding("UTF-8") : source
    end

    def functions(statements, top)
      statements.flat_map { |node| definitions(node) }.each_with_object({}) do |node, own|
        name = node.children[0].to_s
        value = node.type == :DEFN ? top.receiver.method(name) : top.eval(name)
        own[name] = value if function?(value)
      rescue NameError
        # The definition stood in a branch that did not run.
        next
      end
    end

    def definitions(node)
      return [] unless Node === node && node.type != :SCOPE

      inner = node.children.flat_map { |child| definitions(child) }
      DEFINING.include?(node.type) && Symbol === node.children[0] ? inner << node : inner
    end

    # The names that a node reads from outside itself, so neither parameters nor `x.name`.
    def reads(node)
      return [] unless Node === node

      first = node.children[0]
      inner = node.children.flat_map { |child| reads(child) }
      return inner - first.map(&:to_s) if node.type == :SCOPE

      inner += words_in_strings(node) if first == :eval
      READING.include?(node.type) && Symbol === first ? inner << first.to_s : inner
    end

    def words_in_strings(node)
      return node.b.scan(/[$@]?\w+/) if String === node

      Node === node ? node.children.flat_map { |child| words_in_strings(child) } : []
    end

    # The last function that no other one calls, apart from those that it calls itself.
    def outermost(statements, names)
      calls = names.to_h { |name| [name, []] }
      while_loading = []
      statements.each do |node|
        defined = definitions(node).map { |it| it.children[0].to_s } & names
        defined.each { |name| calls[name] |= reads(node) & names }
        while_loading |= reads(node) if defined.empty?
      end
      names.product(names) { |middle, name| calls[name] |= calls[middle] if calls[name].include?(middle) }
      uncalled = names.select do |name|
        names.all? { |other| !calls[other].include?(name) || calls[name].include?(other) }
      end
      (uncalled - while_loading).last || uncalled.last
    end
  end
end
