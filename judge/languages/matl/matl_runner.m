1;

% MATL reads each input with this. Octave would join the items of a nested list into one row.
function line = input(varargin)
  line = fgetl(stdin);
  if ~ischar(line)
    error("there is no more input");
  elseif regexp(line, '^\[\[[^[\]'']*\](, \[[^[\]'']*\])*\]$', "once")
    line = strrep(line, "], [", "; ");
  elseif regexp(line, '^\[[[''].*\]$', "once")
    line = ["{" line(2:end-1) "}"];
  end
end

% As on the web: no prompts, and no file of results.
matl("-of", argv(){end});
