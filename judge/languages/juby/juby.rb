# J-uby adds its operators to Fixnum, which has not been a name for Integer since Ruby 3.2.
Fixnum = Integer unless Object.const_defined?(:Fixnum)

require "func"
