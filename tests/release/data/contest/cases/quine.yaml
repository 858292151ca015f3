# yaml-language-server: $schema=.case-file.schema.json
title: "quine"
statement: |
  Write a program that prints its own source, byte for byte. It takes no
  input, must not be empty, and may not read its source.

# A quine needs no input, cases or reference.
output: quine
