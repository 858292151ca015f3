# Calls an Elixir function on each case. docs/drivers.md describes the protocol.
defmodule JudgeDriver do
  def main([path, way, result, wanted, preferred, marker, limit]) do
    System.argv([])
    port = Port.open({:fd, 3, 4}, [:binary, :eof, line: 65_536])
    options = %{way: way, result: result, marker: marker, limit: String.to_integer(limit), port: port}

    try do
      {name, functions, others} = choose(load(path), wanted, preferred, way)
      reply(options, "", encode([functions != [], name, others, nil], options.limit))
      if functions != [], do: serve(functions, options, "")
    catch
      kind, error -> reply(options, "", describe(kind, error))
    end

    System.halt()
  end

  # The source's last value, and each named function with the code that defines it.
  defp load(path) do
    forms = path |> File.read!() |> Code.string_to_quoted!(file: path) |> statements()
    {loose, rest} = Enum.split_with(forms, &is?(&1, [:def, :defp, :@]))
    directives = Enum.filter(rest, &is?(&1, [:import, :alias, :require, :use]))
    {modules, rest} = Enum.split_with(rest, &is?(&1, [:defmodule]))
    wrapped = {:defmodule, [], [Entry, [do: {:__block__, [], directives ++ loose}]]}
    modules = if loose == [], do: modules, else: modules ++ [wrapped]
    defined = Enum.flat_map(modules, &definitions(&1, directives, path))
    imports = if loose != [] and rest != directives, do: [quote(do: import(Entry))], else: []
    {last, variables} = Code.eval_quoted({:__block__, [], imports ++ rest}, [], file: path)

    assigned =
      for {:=, _, [{name, _, _}, code]} <- rest, is_function(variables[name]), do: {name, variables[name], code}

    {last, defined ++ assigned}
  end

  defp statements({:__block__, _, forms}), do: forms
  defp statements(form), do: [form]

  defp is?(form, heads), do: is_tuple(form) and elem(form, 0) in heads

  defp definitions({:defmodule, _, [_, [do: body]]} = form, directives, path) do
    {{:module, module, _, _}, _} = Code.eval_quoted({:__block__, [], directives ++ [form]}, [], file: path)

    for {:def, _, [head | code]} <- statements(body),
        {name, arity} <- module.__info__(:functions),
        name == name_in(head),
        do: {name, Function.capture(module, name, arity), code}
  end

  defp name_in({:when, _, [head | _]}), do: name_in(head)
  defp name_in({name, _, _}), do: name

  # The name, that function at each of its arities, and the names of the others.
  defp choose({last, named}, wanted, preferred, way) do
    names = named |> Enum.map(&to_string(elem(&1, 0))) |> Enum.uniq()
    is_callable = is_function(last) or (way == "endless" and is_struct(last, Stream))
    is_bare = is_callable and not List.keymember?(named, last, 1)
    used = for {name, _, code} <- named, {word, _, _} <- Macro.prewalker(code), is_atom(word), word != name, do: "#{word}"

    name =
      cond do
        wanted != "" -> wanted
        preferred in names -> preferred
        is_bare -> nil
        true -> List.last(names -- used) || List.last(names)
      end

    functions = for {each, function, _} <- named, "#{each}" == name, do: function
    {name, if(is_bare and name == nil, do: [last], else: functions), names -- [name]}
  end

  defp serve(functions, %{port: port} = options, start) do
    receive do
      {^port, {:data, {:noeol, part}}} ->
        serve(functions, options, start <> part)

      {^port, {:data, {:eol, part}}} ->
        {given, []} = parse(String.split(start <> part))
        # In a process of its own, so that it cannot take requests from the mailbox.
        line = Task.await(Task.async(fn -> answer(functions, given, options) end), :infinity)
        reply(options, options.marker, line)
        serve(functions, options, "")

      {^port, :eof} ->
        :ok
    end
  end

  defp answer(functions, given, options) do
    value = call(functions, given, options.way)

    case options.result do
      "return" -> encode(value, options.limit)
      "print" -> "null"
      place -> encode(Enum.at(given, String.to_integer(place)), options.limit)
    end
  catch
    kind, error -> describe(kind, error)
  end

  defp call(functions, [first | rest], "curried"), do: Enum.reduce(rest, call(functions, [first], "function"), & &2.(&1))

  defp call(functions, [count], "endless") do
    terms = Enum.find(functions, &is_function(&1, 0))
    Enum.take(if(terms, do: terms.(), else: hd(functions)), count)
  end

  defp call(functions, given, _), do: apply(Enum.find(functions, hd(functions), &is_function(&1, length(given))), given)

  defp parse(["n" | rest]), do: {nil, rest}
  defp parse(["i", word | rest]), do: {String.to_integer(word), rest}
  defp parse(["f", word | rest]), do: {elem(Float.parse(word), 0), rest}
  defp parse(["b", word | rest]), do: {word == "1", rest}
  defp parse(["c", word | rest]), do: {<<String.to_integer(word)::utf8>>, rest}

  defp parse(["s", count | rest]) do
    {codes, rest} = Enum.split(rest, String.to_integer(count))
    {List.to_string(Enum.map(codes, &String.to_integer/1)), rest}
  end

  defp parse(["l", count | rest]), do: several(String.to_integer(count), rest)

  defp parse(["m", count | rest]) do
    {items, rest} = several(2 * String.to_integer(count), rest)
    {Map.new(Enum.chunk_every(items, 2), &List.to_tuple/1), rest}
  end

  defp several(count, words), do: Enum.map_reduce(1..count//1, words, fn _, rest -> parse(rest) end)

  defp encode(value, _) when value in [nil, true, false] or is_number(value), do: if(value == nil, do: "null", else: inspect(value))
  defp encode(value, limit) when is_atom(value), do: encode(to_string(value), limit)
  defp encode(value, limit) when is_binary(value), do: tagged("codes", String.to_charlist(value), limit)
  defp encode(value, limit) when is_list(value), do: "[#{Enum.map_join(value, ",", &encode(&1, limit))}]"
  defp encode(value, limit) when is_tuple(value), do: tagged("tuple", Tuple.to_list(value), limit)
  defp encode(value, limit) when is_struct(value, MapSet), do: tagged("set", Enum.to_list(value), limit)
  defp encode(value, limit) when is_map(value) and not is_struct(value), do: tagged("map", Enum.map(value, &Tuple.to_list/1), limit)

  defp encode(value, limit) do
    if Enumerable.impl_for(value) && (is_struct(value) or is_stream(value)) do
      # An item takes two bytes or more.
      items = Enum.take(value, div(limit, 2))
      if length(items) == div(limit, 2), do: throw(:too_large), else: encode(items, limit)
    else
      tagged("other", [if(is_function(value), do: "<function>", else: inspect(value)), true], limit)
    end
  end

  defp is_stream(value), do: is_function(value, 2) and Function.info(value, :module) == {:module, Stream}

  defp tagged(tag, items, limit), do: ~s({"#{tag}":#{encode(items, limit)}})

  defp describe(:throw, :too_large), do: ">"

  defp describe(kind, error) do
    is_unparsed = is_struct(error) and error.__struct__ in [SyntaxError, TokenMissingError, MismatchedDelimiterError, CompileError]
    text = Exception.format_banner(kind, error) |> String.trim_leading("** ") |> String.replace("\n", " ")
    if is_unparsed, do: "!SyntaxError: " <> text, else: "!" <> text
  end

  defp reply(options, marker, line) do
    IO.write(marker)
    Port.command(options.port, [line, ?\n])
  end
end

JudgeDriver.main(System.argv())
