# Calls a Tcl function on each case. docs/drivers.md describes the protocol.
# The source has an interpreter of its own, so it can neither see nor change these names.

lassign $argv path call result wanted preferred marker limit typing
set requests [open /dev/fd/3]
set replies [open /dev/fd/4 WRONLY]

proc character code {
    # Tcl 8 holds a character past the first plane as two.
    if {$code < 0x10000 || $::tcl_version >= 9} {return [format %c $code]}
    format %c%c [expr {0xD7C0 + ($code >> 10)}] [expr {0xDC00 + ($code & 0x3FF)}]
}

proc token {} {lindex $::tokens [incr ::at]}

proc read_value {} {
    set kind [token]
    if {$kind eq "n"} {return ""}
    set number [token]
    if {$kind eq "c"} {return [character $number]}
    if {$kind ni {s l m}} {return $number}
    set items {}
    for {set left [expr {$kind eq "m" ? 2 * $number : $number}]} {$left} {incr left -1} {
        lappend items [if {$kind eq "s"} {character [token]} read_value]
    }
    if {$kind eq "s"} {join $items ""} else {set items}
}

set escapes {\" \\\" \\ \\\\}
for {set code 0} {$code < 32} {incr code} {lappend escapes [format %c $code] [format {\u%04x} $code]}
proc quote text {return \"[string map $::escapes $text]\"}

proc json_list items {return \[[join $items ,]\]}

# Every value is text, so only the typing can say what else it is.
proc encode {value typing} {
    switch $typing {
        list {json_list [lmap item $value {encode $item ""}]}
        rows {json_list [lmap row $value {encode $row list}]}
        dict {return "{\"map\":[json_list [lmap {key item} $value {encode [list $key $item] list}]]}"}
        boolean {if {$value} {return true} else {return false}}
        default {if {[regexp {^(0|0\.0|-?[1-9][0-9]{0,17})$} $value]} {set value} else {quote $value}}
    }
}

proc reply {line {mark ""}} {
    puts -nonewline $mark
    flush stdout
    puts $::replies $line
    flush $::replies
}

# The command that applies a bare lambda, or nothing.
proc bare source {
    if {![string is list $source]} return
    if {[lindex $source 0] eq "apply"} {set source [lrange $source 1 end]}
    if {[llength $source] == 1} {set source [lindex $source 0]}
    # `puts 42` is a list of two as well.
    if {[string is list $source] && [llength $source] == 2 && [lindex $source 0] ni [entry eval info commands]} {
        list apply $source
    }
}

proc outermost own {
    set ranking [expr {[info exists ::env(JUDGE_RANKING)] ? [split $::env(JUDGE_RANKING)] : ""}]
    foreach name $ranking {if {$name in $own} {return $name}}
    lindex $own end
}

proc defined {command args} {lappend ::own [lindex $command 1]}

interp create entry
entry eval [list set argv0 $path]
entry eval {set argv {}; set argc 0}
set file [open $path]
set source [read $file]
if {![info complete $source\n\n]} {
    reply ![quote "SyntaxError: a brace, bracket or quote is never closed"]
    exit
}
set own {}
set name ""
set command [bare $source]
if {$command eq ""} {
    entry alias ::judge::defined defined
    entry eval {trace add execution proc leave ::judge::defined}
    if {[catch {entry eval [list source $path]} problem]} {
        reply ![quote $problem]
        exit
    }
    # Tcl's own library defines some as it needs them.
    set own [lmap each $own {if {$each ni [entry eval info procs] || [string first $each $source] < 0} continue; set each}]
    set name [expr {$wanted ne "" ? $wanted : $preferred}]
    # A source that reads input while it loads is a program.
    if {$name ni $own} {set name [if {$wanted eq "" && ![eof stdin]} {outermost $own}]}
    if {$name ne ""} {set command [list $name]}
} elseif {$wanted ne ""} {
    set command ""
}
set others [json_list [lmap each $own {if {$each eq $name} continue; quote $each}]]
reply [json_list [list [encode [llength $command] boolean] [if {$name eq ""} {list null} {quote $name}] $others null]]

while {$command ne "" && [gets $requests tokens] >= 0} {
    set at -1
    if {[catch {
        set value [entry eval [list {*}$command {*}[read_value]]]
        if {$result eq "return"} {encode $value $typing} else {list null}
    } line]} {set line ![quote $line]}
    reply $line $marker
}
