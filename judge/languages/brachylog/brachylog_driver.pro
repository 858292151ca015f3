% Calls a Brachylog source's main predicate: once with no input, or as docs/drivers.md says.
:- module(brachylog_driver, []).
:- use_module(library(http/json)).
:- initialization(main, main).

main([Checkout, Path]) :-
    !,
    (   load(Checkout, Path)
    ->  ignore(first_output(_, _))
    ;   format(user_error, "SyntaxError: it does not parse~n", []),
        halt(1)
    ).
main([Checkout, Path, _Call, Result, Wanted, _Preferred, Marker|_]) :-
    % Looking for a byte order mark would wait for the first request.
    open('/dev/fd/3', read, Requests, [bom(false)]),
    open('/dev/fd/4', append, Replies, [encoding(utf8)]),
    (   \+ load(Checkout, Path)
    ->  send(Replies, "!SyntaxError: it does not parse")
    ;   Wanted \== ''
    ->  send(Replies, "[false,null,[],null]")
    ;   send(Replies, "[true,null,[],null]"),
        serve(Requests, Replies, Result, Marker)
    ).

load(Checkout, Path) :-
    atom_concat(Checkout, '/src/brachylog.pl', Interpreter),
    load_files(user:Interpreter, [encoding(utf8)]),
    read_file_to_string(Path, Code, [encoding(utf8)]),
    catch(assert_program(Code), _, fail).

assert_program(Code) :-
    once(user:parse_no_file(Code, Clauses)),
    forall(member(Pieces, Clauses), assert_clause(Pieces)).

assert_clause(Pieces) :-
    atomic_list_concat(Pieces, Text),
    read_term_from_atom(Text, Clause, [module(user)]),
    % The interpreter has loaded what the directives ask for.
    (   Clause = (:- _) -> true ; assertz(user:Clause) ).

first_output(Input, Output) :-
    once(user:brachylog_main(_, _, Input, Output)).

send(Replies, Line) :-
    format(Replies, "~w~n", [Line]),
    flush_output(Replies).

serve(Requests, Replies, Result, Marker) :-
    repeat,
    read_line_to_string(Requests, Request),
    (   Request == end_of_file
    ->  !
    ;   catch(reply(Request, Result, Line), Error, format(string(Line), "!~q", [Error])),
        write(Marker),
        flush_output,
        send(Replies, Line),
        fail
    ).

reply(Request, Result, Line) :-
    split_string(Request, " ", "", Words),
    (   phrase(value(Arguments), Words) -> true ; domain_error(brachylog_value, Request) ),
    input(Arguments, Input),
    (   first_output(Input, Output) -> Outcome = Output ; Outcome = false ),
    (   Result == print -> Json = null ; as_json(Outcome, Json) ),
    atom_json_dict(Line, Json, [as(string), width(0)]).

input([], _) :- !.
input([Input], Input) :- !.
input(Arguments, Arguments).

value(integer:N) --> (["i"] ; ["b"]), number(N).
value(float:X) --> ["f"], number(X).
value(string:[Character]) --> ["c"], character(Character).
value(string:Characters) --> ["s"], counted(character, Characters).
value(Items) --> ["l"], counted(value, Items).

number(N) --> [Word], { number_string(N, Word) }.
character(Character) --> number(Code), { char_code(Character, Code) }.
counted(Item, Items) --> number(Length), { length(Items, Length) }, each(Item, Items).
each(_, []) --> [].
each(Item, [First|Rest]) --> call(Item, First), each(Item, Rest).

% Success and failure are no values, so neither may stand for a number.
as_json(Output, _{other: ["true.", true]}) :- var(Output), !.
as_json(false, _{other: ["false.", false]}) :- !.
as_json(string:Characters, Text) :- ground(Characters), !, joined(Characters, Text).
as_json(_:Number, Number) :- number(Number), !.
as_json(Items, Json) :- is_list(Items), !, maplist(as_json, Items, Json).
as_json(_, Json) :- as_json(_Unbound, Json).

joined(Parts, Text) :-
    atomic_list_concat(Parts, Atom),
    atom_string(Atom, Text).
