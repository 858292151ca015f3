version: 1
verdict: runtime-error
why: Divides by zero.
