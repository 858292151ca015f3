% Calls an Octave function on each case. docs/drivers.md describes the protocol.
% The source can see every function here, so each has a prefix. The base workspace is the source's.
1;

% Single values make a vector, and rows of one class and length a matrix.
function value = judge_combine(items, kinds, typing)
  value = items;
  if isempty(items)
    value = zeros(1, 0);
  elseif all(kinds == "c") || all(kinds == "i" | kinds == "f" | kinds == "b")
    value = [items{:}];
    if strcmp(typing, "columns")
      value = value(:);
    end
  elseif all(kinds == kinds(1)) && isempty(typing) && size_equal(items{:}) && isrow(items{1})
    if all(cellfun("isclass", items, "double")) || iscellstr(items)
      value = vertcat(items{:});
    end
  end
end

function [items, kinds, at] = judge_read(words, at, count, typing)
  items = cell(1, count);
  kinds = char(zeros(1, count));
  for place = 1:count
    kinds(place) = words{at};
    if kinds(place) == "n"
      at += 1;
      continue
    end
    number = str2double(words{at + 1});
    at += 2;
    switch kinds(place)
      case "b"
        items{place} = number == 1;
      case "c"
        items{place} = judge_text(number);
      case "s"
        items{place} = judge_text(str2double(words(at:at + number - 1)));
        at += number;
      case "l"
        [inner, inner_kinds, at] = judge_read(words, at, number, typing);
        items{place} = judge_combine(inner, inner_kinds, typing);
      case "m"
        [inner, ~, at] = judge_read(words, at, 2 * number, typing);
        items{place} = containers.Map(inner(1:2:end), inner(2:2:end), "UniformValues", false);
      otherwise
        items{place} = number;
    end
  end
end

function text = judge_text(codes)
  if any(codes > 127)
    text = native2unicode(typecast(uint32(codes), "uint8"), "UTF-32LE");
  else
    text = char(codes);
  end
end

function line = judge_list(parts)
  line = ["[" sprintf("%s,", parts{:})(1:end - 1) "]"];
end

function line = judge_encode(value)
  if is_function_handle(value)
    line = '{"other":["<function>",true]}';
  elseif isa(value, "containers.Map")
    pairs = cellfun(@(k, v) judge_encode({k, v}), keys(value), values(value), "UniformOutput", false);
    line = ['{"map":' judge_list(pairs) "}"];
  elseif !(iscell(value) || ischar(value) || isreal(value))
    line = ['{"other":["<' merge(iscomplex(value), "complex", class(value)) '>",true]}'];
  elseif rows(value) > 1 && !isempty(value) && !(iscell(value) && iscolumn(value))
    parts = cell(1, rows(value));
    for row = 1:rows(value)
      parts{row} = judge_encode(value(row, :));
      if columns(value) == 1 && !ischar(value)
        parts{row} = judge_list(parts(row));
      end
    end
    line = judge_list(parts);
  elseif iscell(value)
    line = ['{"tuple":' judge_list(cellfun(@judge_encode, value, "UniformOutput", false)) "}"];
  elseif ischar(value)
    codes = double(value);
    if any(codes > 127)
      codes = typecast(unicode2native(__u8_validate__(value(:)', "unicode"), "UTF-32LE"), "uint32");
    end
    line = ['{"codes":[' sprintf("%d,", codes)(1:end - 1) "]}"];
  else
    line = sprintf(merge(isinteger(value), "%d,", "%.17g,"), full(value))(1:end - 1);
    line = regexprep(line, {"Inf", "NA"}, {"Infinity", "NaN"});
    if !isscalar(value)
      line = ["[" line "]"];
    end
  end
end

function judge_reply(replies, line, marker)
  fputs(stdout, marker);
  fflush(stdout);
  fputs(replies, [line "\n"]);
  fflush(replies);
end

% Runs the source. Gives its bare function, and a structure of its named ones.
function [bare, own] = judge_load(text)
  bare = [];
  own = struct();
  if !isempty(regexp(text, '^\s*[A-Za-z]\w*\s*$', "once")) && any(evalin("base", ["exist('" strtrim(text) "')"]) == [2 3 5])
    bare = str2func(strtrim(text));
    return
  end
  evalin("base", text);
  try
    bare = evalin("base", "ans;");
  end
  for found = regexp(text, '[A-Za-z]\w*', "match")
    name = found{1};
    kind = evalin("base", ["exist('" name "')"]);
    if kind == 103 && !strncmp(name, "judge_", 6)
      own.(name) = str2func(name);
    elseif kind == 1 && is_function_handle(evalin("base", [name ";"]))
      own.(name) = evalin("base", [name ";"]);
    end
  end
end

function [chosen, greeting] = judge_find(path, wanted, preferred)
  [chosen, own] = judge_load(fileread(path));
  names = fieldnames(own);
  name = merge(isempty(wanted), preferred, wanted);
  if !isfield(own, name)
    name = "";
    if !isempty(wanted)
      chosen = [];
    elseif !is_function_handle(chosen) && !isempty(names)
      ranking = [strsplit(getenv("JUDGE_RANKING")), names(end)];
      name = ranking(isfield(own, ranking)){1};
    end
  end
  if !isempty(name)
    chosen = own.(name);
  end
  found = merge(is_function_handle(chosen), "true", "false");
  others = judge_encode(names(!strcmp(names, name)));
  greeting = judge_list({found, merge(isempty(name), "null", judge_encode(name)), others, "null"});
end

% Asking for no output lets a function that has none print, and leaves any value in `ans`.
function line = judge_answer(chosen, given, call, outputs)
  while strcmp(call, "curried") && numel(given) > 1
    chosen = chosen(given{1});
    given(1) = [];
  end
  if !is_function_handle(chosen)
    error("the result is not a function");
  elseif outputs > 1
    ans = cell(1, outputs);
    [ans{:}] = chosen(given{:});
  else
    chosen(given{:});
  end
  line = "null";
  if exist("ans", "var")
    line = judge_encode(ans);
  end
end

function judge_serve(path, call, result, wanted, preferred, marker, ~, typing)
  requests = fopen("/dev/fd/3", "r");
  replies = fopen("/dev/fd/4", "w");
  warning("off", "all");
  try
    [chosen, greeting] = judge_find(path, wanted, preferred);
  catch failure
    chosen = [];
    greeting = ["!" judge_encode(regexprep(failure.message, '^parse error', "SyntaxError"))];
  end
  judge_reply(replies, greeting, "");
  if !is_function_handle(chosen)
    return
  end
  outputs = 1;
  if exist(func2str(chosen)) == 103
    outputs = nargout(chosen);
  end
  % `fgetl` would wait for the character after the line end.
  while !isempty(request = fscanf(requests, " %[^\n]", 1))
    try
      words = regexp(request, " ", "split");
      line = judge_answer(chosen, judge_read(words, 3, str2double(words{2}), typing), call, outputs);
    catch failure
      line = ["!" judge_encode(failure.message)];
    end
    if strcmp(result, "print") && line(1) != "!"
      line = "null";
    end
    judge_reply(replies, line, marker);
  end
end

judge_serve(argv(){:});
