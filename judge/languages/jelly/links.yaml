tio: [jelly]
ato: [jelly]
# Both sites call the last link with the arguments, and print its value.
functions_run_as: literal
