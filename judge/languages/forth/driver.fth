\ Calls a Forth word, as docs/drivers.md lays down. harness.py sets `reply`.
\ These words have a word list of their own, which the source never sees.
warnings off
wordlist dup >order set-current

0 value requests   0 value replies   0 value function   0 value source-start
2variable path   2variable result   2variable wanted   2variable preferred   2variable marker-text
defer reply

\ Replies

: put ( addr len -- ) replies write-file throw ;
: put-integer ( n -- ) base @ >r decimal dup abs 0 <# #s rot sign #> r> base ! put ;
: put-float ( r -- )
    here 17 represent 0= if 2drop s" NaN" put exit then
    if s" -" put then s" 0." put here 17 put s" e" put put-integer ;
: put-comma ( index -- ) if s" ," put then ;
: put-cells ( addr len -- )
    s" [" put 0 +do i put-comma dup i cells + @ put-integer loop drop s" ]" put ;
: put-text ( addr len -- )
    s\" {\"codes\":[" put
    over + swap 0 { end at count }
    begin at end u< while count put-comma at u8@+ put-integer to at 1 to count repeat
    s" ]}" put ;
: end-reply ( -- ) stdout flush-file drop s\" \n" put replies flush-file throw ;

\ Arguments live apart from the dictionary, which golfers use as scratch space.
32 1024 * 1024 * constant arena-size
arena-size allocate throw constant arena
0 value arena-used
: free-space ( -- addr ) arena arena-used + ;
: take-space ( len -- ) 4096 + aligned arena-used + to arena-used ;
: address? ( x -- flag ) dup arena - arena-size u< swap source-start dictionary-end within or ;

\ Memory is read before a reply starts, so that a bad address is an error like any other.
: probe ( addr len -- )
    dup 0 arena-size within 0= abort" The length is out of range."
    bounds +do i c@ drop loop ;
: need ( n -- ) depth 1- > abort" The word left no answer on the stack." ;

: reply-top ( x -- ) depth if put-integer else s" null" put then ;
: reply-number ( x | r -- ) fdepth if put-float else reply-top then ;
: span? ( -- flag ) depth 2 >= if over address? else false then ;
: reply-text ( addr len | char -- )
    depth 0= if reply-top exit then
    depth 1 = if free-space u8!+ free-space tuck - then
    2dup probe put-text ;
: reply-list ( addr len | i*x -- )
    span? if 2dup cells probe put-cells exit then
    depth { count } count 0 +do free-space count i - 1- cells + ! loop
    free-space count put-cells ;
: reply-any ( i*x -- )
    span? if reply-text exit then
    depth 1 > if reply-list else reply-number then ;

\ Requests

create token-text 256 allot   create byte 1 allot
: next-byte ( -- char ) byte 1 requests read-file throw 0= if bye then byte c@ ;
: token ( -- addr len )
    0 begin
        next-byte dup bl > while over 255 min token-text + c! 1+
    repeat drop token-text swap ;
false value too-large
: read-integer ( -- n )
    token dup 20 > >r s>number 2dup drop s>d 2over d<> r> or too-large or to too-large drop ;

\ The argument that `result` names, and how to put it.
2variable holder   0 value put-holder   0 value position
: held ( addr len xt -- addr len )
    result 2@ s>number? nip swap position = and if to put-holder 2dup holder 2! else drop then ;

: read-text ( -- addr len )
    free-space dup read-integer 0 +do read-integer swap u8!+ loop
    over - dup take-space ['] put-text held ;
: read-cells ( -- addr len )
    free-space read-integer dup cells take-space
    dup 0 +do token 2drop over i cells + read-integer swap ! loop ['] put-cells held ;
: read-argument ( -- i*x )
    token drop c@ case
        [char] s of read-text endof
        [char] l of read-cells endof
        [char] f of token >float drop endof
        [char] b of read-integer negate endof
        >r read-integer r>
    endcase ;
: read-request ( -- i*x )
    arena arena-used erase 0 to arena-used false to too-large
    token 2drop read-integer 0 +do i to position read-argument loop
    too-large abort" An integer is too large for a cell." ;

: prints? ( -- flag ) result 2@ s" print" str= ;
: mark ( -- ) prints? if marker-text 2@ stdout write-file drop then ;

: put-error ( code -- )
    dup -2 = if drop "error @ count put exit then
    errlink begin @ dup while
        2dup cell+ @ = if nip 2 cells + count put exit then
    repeat drop s" Error " put put-integer ;

10 value source-base
: answer ( -- )
    read-request
    source-base base ! function execute base @ to source-base decimal
    depth 0< -4 and throw
    prints? if s" null" put exit then
    put-holder if holder 2@ put-holder execute else reply then ;

\ Finding the word

: own-word ( addr len -- xt | 0 )
    find-name dup source-start u>= if name>int else drop 0 then ;
: last-word ( -- xt | 0 )
    latestxt dup source-start u>= over >code-address docol: = and and ;
: trimmed ( addr len -- addr len ) begin dup while 2dup + 1- c@ bl <= while 1- repeat then ;
: load-source ( -- )
    path 2@ slurp-file trimmed find-name ?dup if
        name>int to function exit
    then
    path 2@ included
    preferred 2@ own-word ?dup 0= if last-word then to function ;

: greet ( -- )
    wanted 2@ nip if wanted 2@ own-word to function then
    function 0= if s" [false,null,[],null]" put end-reply bye then
    s" [true," put
    function >name ?dup if
        s\" \"" put name>string bounds +do
            i c@ [char] " = i c@ [char] \ = or if s" \" put then i 1 put
        loop s\" \"" put
    else s" null" put then
    s" ,[],null]" put end-reply ;

: serve ( -- )
    next-arg path 2! next-arg 2drop next-arg result 2!
    next-arg wanted 2! next-arg preferred 2! next-arg marker-text 2!
    s" /dev/fd/3" r/o open-file throw to requests
    s" /dev/fd/4" w/o open-file throw to replies
    only forth also definitions
    here to source-start
    ['] load-source catch base @ to source-base decimal ?dup if
        s" !" put dup -13 = state @ or if s" SyntaxError: " put then
        put-error end-reply bye
    then
    state @ if s" !SyntaxError: a definition has no end." put end-reply bye then
    greet
    begin
        clearstack fdepth 0 +do fdrop loop
        ['] answer catch decimal ?dup if s" !" put put-error then
        mark end-reply
    again ;
