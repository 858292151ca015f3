\\ Runs a GP program, or calls a function on each case. docs/drivers.md describes the protocol.
\\ The source can see every global here, so each has a prefix.

judge_count(text, mark) = #strsplit(Str(" ", text, " "), mark) - 1;

\\ The source's lines, joined where gp would join them.
judge_statements() = {
  my(statements = List(), text = "");
  foreach(readstr(getenv("JUDGE_SOURCE")), line,
    text = Str(text, line, "\n");
    my(is_open = judge_count(text, "{") > judge_count(text, "}") || judge_count(text, "/*") > judge_count(text, "*/"));
    if(!is_open && !(#line && setsearch(["=", "\\"], Vec(line)[#line])), listput(~statements, text); text = ""));
  if(#text, listput(~statements, text));
  statements;
}

judge_message(failure) = {
  my(text = strchr(Vecsmall(Str(failure))[8..-3]));
  if(errname(failure) == "e_SYNTAX", Str("SyntaxError: ", text), text);
}

\\ `eval` sees the local variables of its caller, so this has no name that a source would use.
judge_eval(judge_text) = eval(judge_text);
judge_each() = apply(judge_eval, Vec(judge_statements()));

judge_run() = {
  iferr(judge_each(), judge_failure, write("/dev/stderr", judge_message(judge_failure)); quit(1));
  quit();
}

judge_utf8(code) = {
  if(code < 128, return([code]));
  my(count = 2 + (code > 2047) + (code > 65535));
  vector(count, at, (code >> (6 * (count - at))) % 64 + if(at > 1, 128, 256 - 2^(8 - count)));
}

judge_take() = judge_words[judge_at++];

judge_read() = {
  my(kind = judge_take(), word, number, items);
  if(kind == "n", return(0));
  word = judge_take();
  number = if(word == "inf", +oo, word == "-inf", -oo, eval(word));
  if(kind == "c", return(strchr(judge_utf8(number))));
  if(kind == "s", return(if(number, strchr(concat(vector(number, at, judge_utf8(eval(judge_take()))))), "")));
  if(kind == "m",
    items = Map();
    for(at = 1, number, my(key = judge_read()); mapput(~items, key, judge_read()));
    return(items));
  if(kind != "l", return(number));
  items = vector(number, at, judge_read());
  my(is_grid = getenv("JUDGE_TYPING") == "matrices" && number && #Set(apply(type, items)) == 1 && type(items[1]) == "t_VEC");
  if(is_grid && #Set(apply(length, items)) == 1, matrix(number, #items[1], row, column, items[row][column]), items);
}

judge_list(items) = Str("[", strjoin(apply(judge_encode, Vec(items)), ","), "]");

\\ Text is bytes, which pass as they are but for those that JSON must escape.
judge_escape(code) = if(code < 32 || code == 34 || code == 92, strprintf("\\u%04x", code), strchr(code));

judge_encode(value) = {
  value = simplify(value);
  my(kind = type(value));
  if(kind == "t_INT", return(Str(value)));
  if(kind == "t_REAL", return(if(abs(value) > 2^53 && value == value \ 1, Str(value \ 1), strjoin(strsplit(strprintf("%.17e", value), " ")))));
  if(kind == "t_FRAC", return(Str("{\"ratio\":", judge_list([numerator(value), denominator(value)]), "}")));
  if(kind == "t_INFINITY", return(if(value > 0, "Infinity", "-Infinity")));
  if(kind == "t_STR", return(Str("\"", strjoin(apply(judge_escape, Vec(Vecsmall(value)))), "\"")));
  if(kind == "t_MAT", return(judge_list(vector(matsize(value)[1], row, value[row, ]))));
  if(kind == "t_LIST" && judge_count(Str(value), "Map(") && Vec(Str(value))[1] == "M",
    return(Str("{\"map\":", judge_encode(Mat(value)), "}")));
  if(setsearch(Set(["t_VEC", "t_COL", "t_VECSMALL", "t_LIST"]), kind), return(judge_list(value)));
  my(spelling = if(kind == "t_CLOSURE", "<function>", Str("<", value, ">")));
  Str("{\"other\":[", judge_encode(spelling), ",", if(value, "true", "false"), "]}");
}

judge_names(text) = {
  my(is_part = code -> code == 95 || (code > 47 && code < 58) || (bitor(code, 32) > 96 && bitor(code, 32) < 123));
  my(words = strsplit(strchr(apply(code -> if(is_part(code), code, 32), Vec(Vecsmall(Str(text, " "))))), " "));
  select(word -> #word && Vecsmall(word)[1] > 57, words);
}

\\ Only a variable can be quoted, so no built-in is run.
judge_is_own(judge_name) = {
  iferr(eval(Str("'", judge_name)); type(eval(judge_name)) == "t_CLOSURE", judge_failure, 0);
}

judge_unquoted(text) = my(parts = strsplit(Str(text, " "), "\"")); strjoin(vector((#parts + 1) \ 2, at, parts[2 * at - 1]), " ");

judge_has(items, wanted) = #select(item -> item === wanted, items);

\\ The function's name, the function or 0, and the names of the source's own.
judge_find(values) = {
  my(own = [], wanted = getenv("JUDGE_WANTED"), name = if(#wanted, wanted, getenv("JUDGE_PREFERRED")));
  foreach(judge_names(strjoin(Vec(judge_statements()))), word,
    if(!judge_has(own, word) && judge_is_own(word), own = concat(own, [word])));
  my(named = apply(word -> judge_eval(word), own));
  if(!judge_has(own, name),
    my(bare = select(value -> type(value) == "t_CLOSURE" && !judge_has(named, value), values));
    if(#wanted || !(#bare + #own), return(["", 0, own]));
    if(#bare, return(["", bare[#bare], own]));
    name = own[#own];
    for(at = 1, #own,
      if(!sum(other = 1, #own, other != at && judge_has(judge_names(judge_unquoted(Str(named[other]))), own[at])), name = own[at])));
  [name, judge_eval(name), own];
}

judge_reply(line, marker) = {
  print1(marker);
  filewrite(judge_replies, line);
  fileflush(judge_replies);
}

judge_greet(values) = {
  my([name, chosen, own] = judge_find(values), others = judge_list(select(word -> word != name, own)));
  my(found = if(chosen === 0, "false", "true"));
  judge_reply(Str("[", found, ",", if(#name, judge_encode(name), "null"), ",", others, ",null]"), "");
  chosen;
}

judge_answer(judge_chosen, judge_request) = {
  judge_words = strsplit(judge_request, " ");
  judge_at = 1;
  my(judge_given = vector(eval(judge_take()), at, judge_read()));
  if(getenv("JUDGE_CALL") == "curried",
    foreach(judge_given, judge_one, judge_chosen = judge_chosen(judge_one)),
    judge_chosen = call(judge_chosen, judge_given));
  if(getenv("JUDGE_RESULT") == "print", "null", judge_encode(judge_chosen));
}

judge_describe(failure) = Str("!", judge_encode(judge_message(failure)));

judge_serve() = {
  my(judge_requests = fileopen("/dev/fd/3", "r"), judge_chosen, judge_line);
  judge_replies = fileopen("/dev/fd/4", "w");
  iferr(judge_chosen = judge_greet(judge_each()), judge_failure, judge_reply(judge_describe(judge_failure), ""));
  while(type(judge_chosen) == "t_CLOSURE" && type(judge_line = filereadstr(judge_requests)) == "t_STR",
    judge_line = iferr(judge_answer(judge_chosen, judge_line), judge_failure, judge_describe(judge_failure));
    judge_reply(judge_line, getenv("JUDGE_MARKER")));
  quit();
}
