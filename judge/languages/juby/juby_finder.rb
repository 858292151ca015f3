require_relative "../ruby/ruby_finder"

# A symbol is a function too, unless it is only what a `def` gave.
JudgeFinder.singleton_class.prepend(Module.new do
  def function?(value) = super || (Symbol === value && !top_methods.include?(value))
end)
