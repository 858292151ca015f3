# Forks once a case. docs/drivers.md has the protocol.
#
# Ruby requires this file before it parses the program. Each child returns from the require, so the
# interpreter itself goes on to run the program, with its real flags, stack, errors and shutdown.

requests, replies = IO.for_fd(3, "rb"), IO.for_fd(4, "wb")
replies.sync = true
# Forks share the seed of `hash`, which a real process draws anew.
exit! if File.binread($0).match?(/hash/)

# Ruby has begun to read the program, and all forks share the position in that file.
program = ObjectSpace.each_object(File).find { |file| !file.closed? && file.path == $0 }
position = IO.for_fd(program.fileno, autoclose: false)
start = position.sysseek(0, IO::SEEK_CUR)
# The command line has one argument, to show how this Ruby makes them.
model = ARGV.pop

replies.puts
arguments = loop do
  length = requests.read(4) or exit!
  words = requests.read(length.unpack1("N")).split("\0", -1)[...-1]
  position.sysseek(start)
  break words unless (pid = fork)

  # Unlike Process.wait, these leave `$?` unset for the next fork. Ruby 2 has only the slower one.
  status = RUBY_VERSION < "3" ? Process.detach(pid).value : Process::Status.wait(pid)
  replies.puts "#{pid} #{status.to_i} 0"
end

[requests, replies].each(&:close)
Process.setpgid(0, 0)
arguments.each do |word|
  word.force_encoding(model.encoding)
  ARGV << (model.frozen? ? word.freeze : word)
end
