# Marks this folder as a golf-judge workspace.
version: 1

# An entry gets 1,000 x the shortest of all / its length. With `language`, it is measured mostly
# against its own language, which suits a large contest.
points: bytes
# `judge submit` drops the final line end that an editor adds.
trim: true

# For the site: the contest's name, where entrants clone it, and where they send sealed entries.
# title: Winter golf
# repository: https://example.org/winter-golf
# contact: host@example.org

# Languages beyond those that `judge languages` lists. {source} is the entry's file.
# languages:
#   tcl:
#     title: Tcl
#     extensions: [tcl]
#     run: [tclsh, "{source}"]
#     smoke: puts [expr 6*7]

# Interpreters that are not on PATH. A relative path starts from this folder.
# programs:
#   ruby: /opt/ruby/bin/ruby
