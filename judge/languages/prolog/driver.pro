% Calls a Prolog predicate, as docs/drivers.md lays down.
:- module(judge_driver, []).
% Otherwise the source's predicates would stand in for the library's here.
:- set_module(base(system)).
:- dynamic load_error/1, loading/0.

:- multifile user:message_hook/3.
user:message_hook(error(syntax_error(What), _), error, _) :-
    loading,
    assertz(load_error(What)),
    fail.

main :-
    current_prolog_flag(argv, Words),
    Arguments = [Source, _, Result, Wanted, Preferred, Marker, _, Typing],
    suffix(Words, Arguments),
    open('/dev/fd/3', read, Requests, [bom(false)]),
    open('/dev/fd/4', write, Replies, [encoding(utf8)]),
    prompt(_, ''),
    setup_call_cleanup(assertz(loading), load_files(user:Source, []), retractall(loading)),
    flush_output,
    (   load_error(What)
    ->  format(Replies, '!SyntaxError: ~q~n', [What])
    ;   chosen(Source, Wanted, Preferred, Name)
    ->  findall(Arity, defined(Source, Name/Arity), Arities),
        format(Replies, '[true,~@,[],null]~n', [put_name(Name)]),
        flush_output(Replies),
        serve(Requests, Replies, callee(Name, Arities, Typing), Result, Marker)
    ;   format(Replies, '[false,null,[],null]~n', [])
    ),
    flush_output(Replies).

suffix(List, List) :- !.
suffix([_|Rest], List) :- suffix(Rest, List).

% Finding the predicate

defined(Source, Name/Arity) :-
    source_file(user:Head, Source),
    functor(Head, Name, Arity),
    \+ sub_atom(Name, 0, _, _, '$').

chosen(Source, Wanted, _, Wanted) :- Wanted \== '', !, defined(Source, Wanted/_).
chosen(Source, _, Preferred, Preferred) :- defined(Source, Preferred/_), !.
chosen(Source, _, _, Name) :-
    findall(rank(Free, Place, Each), ranked(Source, Each, Free, Place), Ranks),
    sort(0, @>=, Ranks, [rank(_, _, Name)|_]).

% Golfers put several predicates on one line, so clauses are told apart by their order of creation.
ranked(Source, Name, Free, Place) :-
    defined(Source, Name/Arity),
    (is_called(Source, Name/Arity) -> Free = 0 ; Free = 1),
    functor(Head, Name, Arity),
    (predicate_property(user:Head, last_modified_generation(Place)) -> true ; Place = 0).

is_called(Source, Name/Arity) :-
    defined(Source, Other/Count),
    Other/Count \== Name/Arity,
    functor(Head, Other, Count),
    clause(user:Head, Body),
    calls(Body, 0, Name/Arity).

calls(Goal, _, _) :- \+ callable(Goal), !, fail.
calls(_:Goal, Extra, Callee) :- !, calls(Goal, Extra, Callee).
calls(Goal, Extra, Name/Arity) :- functor(Goal, Name, Given), Arity =:= Given + Extra.
calls(Goal, 0, Callee) :-
    predicate_property(user:Goal, meta_predicate(Modes)),
    arg(At, Modes, Mode),
    arg(At, Goal, Inner),
    (integer(Mode) -> Extra = Mode ; Mode == (//) -> Extra = 2 ; Mode == (^) -> Extra = 0),
    calls(Inner, Extra, Callee).

% Requests

serve(Requests, Replies, Callee, Result, Marker) :-
    repeat,
    read_string(Requests, "\n", "", End, Line),
    (   End == -1
    ->  !
    ;   split_string(Line, " ", "", Tokens),
        Callee = callee(_, _, Typing),
        once(value(Typing, Arguments, Tokens, [])),
        catch(reply(Callee, Arguments, Result, Reply), Error, error_reply(Error, Reply)),
        (Result == print -> write(user_output, Marker) ; true),
        flush_output(user_output),
        format(Replies, '~s~n', [Reply]),
        flush_output(Replies),
        fail
    ).

value(Typing, List) --> ["l"], integer(Count), items(Count, value(Typing), List).
value(Typing, Pairs) --> ["m"], integer(Count), items(Count, pair(Typing), Pairs).
value(Typing, Text) -->
    ["s"], integer(Count), items(Count, integer, Codes),
    { Typing == atoms -> atom_codes(Text, Codes) ; string_codes(Text, Codes) }.
value(_, Character) --> ["c"], integer(Code), { char_code(Character, Code) }.
value(_, Integer) --> ["i"], integer(Integer).
value(_, Number) --> ["f", Word], { term_string(Term, Word), Number is float(Term) }.
value(_, true) --> ["b", "1"].
value(_, false) --> ["b", "0"].
value(_, null) --> ["n"].

integer(Integer) --> [Word], { number_string(Integer, Word) }.
pair(Typing, Key-Value) --> value(Typing, Key), value(Typing, Value).
items(0, _, []) --> !.
items(Count, Item, [First|Rest]) -->
    call(Item, First), !, { Left is Count - 1 }, items(Left, Item, Rest).

% Calls

reply(Callee, Arguments, Result, Reply) :-
    goal(Callee, Arguments, Goal, Answer),
    (call(user:Goal) -> Value = Answer ; Value = false),
    (Result == print -> Reply = "null" ; with_output_to(string(Reply), put_value(Value))).

goal(callee(Name, Arities, Typing), Arguments, Goal, Answer) :-
    length(Arguments, Count),
    More is Count + 1,
    (   memberchk(More, Arities)
    ->  (Typing == first -> All = [Answer|Arguments] ; with_last(Arguments, Answer, All))
    ;   memberchk(Count, Arities)
    ->  All = Arguments, Answer = true
    ;   throw(error(existence_error(procedure, Name/More), _))
    ),
    Goal =.. [Name|All].

with_last([], Last, [Last]).
with_last([First|Rest], Last, [First|Longer]) :- with_last(Rest, Last, Longer).

error_reply(Error, Reply) :-
    (Error = error(Cause, _) -> true ; Cause = Error),
    format(string(Reply), '!Error: ~W', [Cause, [quoted(true), max_depth(8)]]).

% Replies

put_value(Value) :- (integer(Value) ; Value == true ; Value == false), !, write(Value).
put_value(Value) :- float(Value), abs(Value) < inf, !, write(Value).
put_value(Value) :- rational(Value, Top, Bottom), !, format('{"ratio":[~d,~d]}', [Top, Bottom]).
put_value(Value) :- Value \== [], ground(Value), are_pairs(Value, Pairs), !,
    format('{"map":~@}', [put_list(Pairs)]).
put_value(Value) :- is_list(Value), !, put_list(Value).
put_value(Value) :- (atom(Value) ; string(Value)), !,
    atom_codes(Value, Codes), format('{"codes":~w}', [Codes]).
put_value(Value) :-
    format(atom(Spelling), '~W', [Value, [quoted(true), max_depth(20)]]),
    format('{"other":[~@,true]}', [put_name(Spelling)]).

are_pairs([], []).
are_pairs([Key-Value|Rest], [[Key, Value]|Pairs]) :- are_pairs(Rest, Pairs).

put_list(Items) :- write('['), put_items(Items), write(']').
put_items([]).
put_items([Item|Rest]) :- put_value(Item), (Rest == [] -> true ; write(',')), put_items(Rest).

put_name(Name) :-
    write('"'),
    forall(sub_atom(Name, _, 1, _, Character), put_character(Character)),
    write('"').

put_character(Character) :- memberchk(Character, ['"', '\\']), !, format('\\~a', [Character]).
put_character(Character) :- Character @< ' ', !, write(' ').
put_character(Character) :- write(Character).
