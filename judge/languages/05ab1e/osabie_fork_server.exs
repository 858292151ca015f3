# Runs an 05AB1E program once for each case, inside `osabie`. docs/drivers.md describes the protocol.
#
# Erlang cannot fork. But the interpreter keeps its state in the mailbox of its Erlang process and in
# one memo table, so a new process and an emptied table are as good as a new start.
defmodule JudgeServer do
  def main(source, flags) do
    # Evaluated Elixir could leave state anywhere.
    if String.contains?(File.read!(source), ".E"), do: System.halt()
    port = Port.open({:fd, 3, 4}, [:binary, :eof])
    Port.command(port, "1\n")
    serve(port, [source | String.split(flags)])
  end

  # A case has no arguments, so its request is only the four bytes of their length.
  defp serve(port, arguments) do
    receive do
      {^port, {:data, <<0::32>>}} ->
        Port.command(port, "0 #{run(arguments) * 256} 0\n")
        serve(port, arguments)

      {^port, _} ->
        System.halt()
    end
  end

  defp run(arguments) do
    Memoize.invalidate()
    input = File.open!("/dev/stdin", [:read, :utf8])
    output = File.open!("/dev/stdout", [:append, :utf8])
    streams = spawn(fn -> relay(input, output) end)
    {_, monitor} = spawn_monitor(fn -> exit({:code, interpret(arguments, streams)}) end)
    code = receive do: ({:DOWN, ^monitor, _, _, {:code, code}} -> code)
    Process.exit(streams, :kill)
    Enum.each([input, output], &File.close/1)
    code
  end

  defp interpret(arguments, streams) do
    Process.group_leader(self(), streams)
    Osabie.CLI.main(arguments)
    0
  catch
    kind, error ->
      File.write!("/dev/stderr", Exception.format(kind, error, __STACKTRACE__), [:append])
      1
  end

  # Erlang's own standard input stays at its end once it has got there, so each case has its own.
  defp relay(input, output) do
    receive do
      {:io_request, _, _, request} = message ->
        send(if(elem(request, 0) == :put_chars, do: output, else: input), message)
        relay(input, output)
    end
  end
end

JudgeServer.main(System.fetch_env!("JUDGE_SOURCE"), System.fetch_env!("JUDGE_FLAGS"))
