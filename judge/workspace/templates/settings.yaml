# Marks this folder as a golf-judge workspace.
version: 1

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
