% A function that is posted with no semicolon has printed nothing.
function display(~)
end
