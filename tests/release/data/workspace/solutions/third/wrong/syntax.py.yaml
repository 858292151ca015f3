version: 1
verdict: compile-error
why: Does not parse.
