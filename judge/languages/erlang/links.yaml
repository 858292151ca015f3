tio: [erlang-escript]
ato: [erlang]
