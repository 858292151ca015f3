%% Runs an Erlang program, or calls a function on each case. docs/drivers.md describes the protocol.
%% escript takes the first line for a comment.
-mode(compile).

main(["version"]) -> io:put_chars(erlang:system_info(otp_release) ++ ".0");
main(["program", Path | Arguments]) ->
    io:setopts([{encoding, unicode}]),
    try load(Path) of
        {Own, _} ->
            [entry:main(Arguments) || lists:member({main, 1}, Own)],
            [entry:main() || lists:member({main, 0}, Own), not lists:member({main, 1}, Own)]
    catch throw:{syntax, Message} -> io:put_chars(standard_error, Message), halt(1)
    end;
main(["function", Path, Call, Result, Wanted, Preferred, Marker, _, Typing]) ->
    io:setopts([{encoding, unicode}]),
    {ok, Requests} = file:open("/dev/fd/3", [read, raw, binary]),
    {ok, Replies} = file:open("/dev/fd/4", [append, raw]),
    Reply = fun(Line) -> file:write(Replies, [Line, $\n]) end,
    try find(load(Path), Wanted, Preferred) of
        {none, _} -> Reply("[false,null,[],null]");
        {Function, Name} ->
            Reply(["[true,", Name, ",[],null]"]),
            serve(Requests, <<>>, fun(Request) ->
                Line = try answer(Function, Request, Call, Result, Typing) catch Kind:Why -> failure(Kind, Why) end,
                io:put_chars(Marker),
                Reply(Line)
            end)
    catch Kind:Why -> Reply(failure(Kind, Why))
    end.

%% A raw file waits until it has all the bytes that are asked for, so they are read one at a time.
serve(Requests, Line, Handle) ->
    case file:read(Requests, 1) of
        {ok, <<"\n">>} -> Handle(string:lexemes(binary_to_list(Line), " ")), serve(Requests, <<>>, Handle);
        {ok, Byte} -> serve(Requests, <<Line/binary, Byte/binary>>, Handle);
        _ -> ok
    end.

%% Compiles the definitions as the module `entry`. Gives their names, and the value of any expression.
load(Path) ->
    {ok, Bytes} = file:read_file(Path),
    Tokens = case erl_scan:string(unicode:characters_to_list(Bytes)) of
        {ok, Scanned, _} -> Scanned;
        {error, Problem, _} -> refuse(Problem)
    end,
    Parsed = [parse(Each) || Each <- statements(Tokens)],
    Forms = [Form || {form, Form} <- Parsed, element(3, Form) =/= module],
    Own = [{Name, Arity} || {function, _, Name, Arity, _} <- Forms],
    case Own =/= [] andalso compile:forms([{attribute, 0, module, entry} | Forms], [export_all, return_errors]) of
        false -> ok;
        {ok, entry, Beam} -> code:load_binary(entry, Path, Beam);
        {error, [{_, [First | _]} | _], _} -> refuse(First)
    end,
    case lists:append([Each || {expressions, Each} <- Parsed]) of
        [] -> {Own, none};
        All -> {Own, element(2, erl_eval:exprs(All, [], {value, fun(Name, Given) -> apply(entry, Name, Given) end}))}
    end.

statements([]) -> [];
statements(Tokens) ->
    {First, Rest} = lists:splitwith(fun(Token) -> element(1, Token) =/= dot end, Tokens),
    [First ++ [{dot, 0}] | statements(lists:nthtail(min(1, length(Rest)), Rest))].

parse(Tokens) ->
    case {erl_parse:parse_form(Tokens), erl_parse:parse_exprs(Tokens)} of
        {{ok, Form}, _} -> {form, Form};
        {_, {ok, Expressions}} -> {expressions, Expressions};
        {{error, Problem}, _} -> refuse(Problem)
    end.

refuse({Line, Module, Problem}) ->
    throw({syntax, io_lib:format("SyntaxError: line ~p: ~ts", [Line, Module:format_error(Problem)])}).

%% A function of the list of arguments, and its name as JSON.
find({Own, Bare}, Wanted, Preferred) ->
    Names = lists:reverse([atom_to_list(Name) || {Name, _} <- Own]),
    Choices = if
        Wanted =/= "" -> [Wanted];
        is_function(Bare) -> [Preferred];
        true -> [Preferred | string:lexemes(os:getenv("JUDGE_RANKING", ""), " ")] ++ Names
    end,
    case [Name || Name <- Choices, lists:member(Name, Names), not lists:member("main", Names)] of
        [Name | _] -> {fun(Given) -> apply(entry, list_to_atom(Name), Given) end, [$", Name, $"]};
        [] when is_function(Bare), Wanted =:= "" -> {fun(Given) -> apply(Bare, Given) end, "null"};
        [] -> {none, "null"}
    end.

answer(Function, Request, Call, Result, Typing) ->
    {Given, []} = read(Request),
    Value = case Call of
        "curried" -> lists:foldl(fun(Each, Step) -> Step(Each) end, Function([hd(Given)]), tl(Given));
        _ -> Function(Given)
    end,
    if Result =:= "return" -> write(Value, Typing); true -> "null" end.

read(["n" | Rest]) -> {undefined, Rest};
read(["b", Word | Rest]) -> {Word =:= "1", Rest};
read(["f", Word | Rest]) -> {list_to_float(re:replace(Word, "^(-?\\d+)e", "\\1.0e", [{return, list}])), Rest};
read(["s", Count | Rest]) ->
    {Codes, After} = lists:split(list_to_integer(Count), Rest),
    {lists:map(fun list_to_integer/1, Codes), After};
read(["l", Count | Rest]) -> times(Count, fun read/1, Rest);
read(["m", Count | Rest]) ->
    {Pairs, After} = times(Count, fun(Words) -> {[Key, Value], Left} = read(["l", "2" | Words]), {{Key, Value}, Left} end, Rest),
    {maps:from_list(Pairs), After};
read([_, Word | Rest]) -> {list_to_integer(Word), Rest}.

times(Count, Read, Words) -> lists:mapfoldl(fun(_, Left) -> Read(Left) end, Words, lists:seq(1, list_to_integer(Count))).

%% Text is a list of integers, so only the typing can tell the two apart.
write(Value, _) when is_number(Value); is_boolean(Value) -> io_lib:write(Value);
write(Value, _) when is_atom(Value) -> ["{\"symbol\":", text(atom_to_list(Value)), "}"];
write(Value, _) when is_binary(Value) -> text(Value);
write(Value, Typing) when is_tuple(Value) -> ["{\"tuple\":", items(tuple_to_list(Value), Typing), "}"];
write(Value, Typing) when is_map(Value) -> ["{\"map\":", items(lists:map(fun tuple_to_list/1, maps:to_list(Value)), Typing), "}"];
write(Value, Typing) when is_list(Value) ->
    case Typing =:= "text" andalso io_lib:char_list(Value) of
        true -> text(Value);
        false -> items(Value, Typing)
    end;
write(_, _) -> "{\"other\":[\"<function>\",true]}".

items(Values, Typing) -> [$[, lists:join($,, [write(Each, Typing) || Each <- Values]), $]].

text(Characters) ->
    [$", [if Code < 32; Code =:= $"; Code =:= $\\ -> io_lib:format("\\u~4.16.0b", [Code]); true -> <<Code/utf8>> end
          || Code <- unicode:characters_to_list(Characters)], $"].

failure(throw, {syntax, Message}) -> [$!, text(Message)];
failure(Kind, Why) -> [$!, text(io_lib:format("~p: ~P", [Kind, Why, 20]))].
