NB. Runs a J source. Given only its path, it shows each sentence's value, as a session does.
NB. Given a driver's arguments, it calls a verb on each case. docs/drivers.md describes the protocol.

NB. The source runs in the base locale. It would see the local names of these verbs, so they erase them.
judgeDo_z_ =: 3 : '". (4!:55 <''y'') ] y'
judgeRun_z_ =: 3 : '0!:100 (4!:55 <''y'') ] y'

cocurrent 'judge'
LIBC =: unxlib 'c'
isAssigning =: (;: '=: =.') e.~ 1 { 2 {. ]

NB. The source

NB. For each word, how many direct definitions are open after it.
depths =: [: +/\ =&(< '{{') - =&(< '}}')

NB. Each sentence as its first line's words, that line, and the further lines of its definitions.
sentences =: 3 : 0
  found =. 0 3 $ a:
  explicit =. direct =. 0
  for_line. <;._2 (y -. CR) , LF do.
    line =. > line
    if. explicit +. direct do.
      found =. ((({: , found) , &.> < LF , line) (< _1 2) } ]) found
      if. explicit do. explicit =. explicit - (, ')') -: line -. ' ' , TAB
      else. direct =. direct + {: 0 , depths ;: :: (0 $ a:"_) line
      end.
    elseif. # words =. (#~ -.@('NB.'&-:)@(3&{.)@>) ;: line do.
      explicit =. (+/ (;: ': 0') E. words) + +/ words = < 'define'
      direct =. {: depths words
      found =. found , words ; line ; ''
    end.
  end.
  found
)

NB. Leaves a sentence's value in judgeLast. `=.` is global in a session, but would be local here.
run =: 3 : 0
  'words line body' =. y
  if. # locals =. I. (words = < '=.') *. 0 = depths words do. line =. ;:^:_1 (< '=:') locals } words end.
  4!:55 < 'judgeLast_base_'
  line =. 'judgeLast =: ' , line
  if. # body do. judgeRun_base_ line , body , LF else. judgeDo_base_ line end.
  i. 0 0
)

show =: 3 : 0
  run y
  if. (0 = 4!:0 < 'judgeLast_base_') > isAssigning 0 {:: y do.
    NB. Only the display has full precision. The source's own ": keeps the default.
    judgeLast_base_ 1!:2 [ 2 [ 9!:11 ] 17 [ usual =. 9!:10 ''
    9!:11 usual
  end.
  i. 0 0
)

NB. How the driver's names are shown in an error.
DISGUISES =: (;: 'judgeVerb judgeLast judgeX judgeY') ,. ;: 'f f x y'
DISGUISES =: (': judgeDo_base_' ; '') , ('judgeLast=:' ; '') , DISGUISES

problem =: 3 : 0
  message =. (13!:12 '') rplc , DISGUISES
  kind =. ((13!:11 '') e. 13 16 19 23) # 'SyntaxError: '
  kind , (}.~ '|' = {.) (#~ [: -. [: +./\ '|[-'&E.) message
)

NB. Requests

take =: 3 : '> TOKENS {~ AT =: AT + 1'
number =: 3 : 0
  if. 'nan' -: y do. _. return. end.
  if. 'inf' -: _3 {. y do. _ * _1 ^ 4 = # y return. end.
  {. 0 ". y
)
integer =: 3 : 0
  if. (18 < # y) +. 'extended' -: TYPING do. ". (y rplc '-' ; '_') , 'x' else. {. 0 ". y end.
)
several =: 3 : 0
  items =. 0 $ a:
  for. i. y do. items =. items , < value '' end.
  items
)

NB. Items of one shape and kind make an array. Others stay in their boxes.
array =: 3 : 0
  if. 0 = # y do. i. 0 return. end.
  kinds =. ~. ($ ; 1 4 8 64 (e.~ , 32 = ]) 3!:0)&.> y
  isNested =. 0 < # $ > {. y
  if. (1 < # kinds) +. isNested *. 'boxes' -: TYPING do. y else. > y end.
)

value =: 3 : 0
  select. {. take ''
  case. 'i' ; 'b' do. integer take ''
  case. 'l' do. array several {. 0 ". take ''
  case. 's' do.
    count =. {. 0 ". take ''
    text =. characters ({.@(0&".))@> TOKENS {~ (AT =: AT + count) - i. - count
    {.^:((1 = count) *. 'characters' -: TYPING) text
  case. 'c' do. {. characters , 0 ". take ''
  case. 'f' do. number take ''
  case. 'm' do. _2 ]\ several +: {. 0 ". take ''
  case. do. i. 0
  end.
)
characters =: 3 : 'if. *./ y < 128 do. y { a. else. 10 u: y end.'

NB. Replies

list =: 3 : '''['' , (}. ; '','' &, &.> y) , '']'''
tagged =: 4 : '''{"'' , x , ''":'' , y , ''}'''
minus =: '-'&(I.@('_'&=)@]})
commas =: '[' , ']' ,~ ','&(I.@(' '&=)@]})

json =: 3 : 0
  type =. 3!:0 y
  rank =. # $ y
  if. type e. 1024 2048 4096 8192 16384 32768 do. json $.^:_1 y
  elseif. (rank < 2) *. type e. 2 131072 262144 do. 'codes' tagged commas ": 3 u: 9&u: :: ] , y
  elseif. (rank = 1) *. type e. 1 4 64 do. commas minus ": y
  elseif. 0 = {. ($ y) , 1 do. '[]'
  elseif. (rank = 1) *. type = 32 do. 'tuple' tagged list json&.> y
  elseif. rank do. list <@json"_1 y
  elseif. type = 32 do. json > y
  elseif. type e. 1 4 64 do. minus ": y
  elseif. type = 128 do. 'ratio' tagged json 2 x: y
  elseif. type = 8 do. (('_' ; '__' ; '_.') i. < text) {:: 'Infinity' ; '-Infinity' ; 'NaN' ; minus text =. ":!.17 y
  elseif. 0 = {:@+. :: 1: y do. json {. +. y
  elseif. do. 'other' tagged '[' , (json ": y) , ',true]'
  end.
)

reply =: 3 : 0
  (LIBC , ' fflush > i x') 15!:0 , < 0
  (LIBC , ' write > x i *c x') 15!:0 ] 4 ; (y , LF) ; 1 + # y
)
failure =: 3 : '''!'' , json problem '''''

answer =: 3 : 0
  TOKENS =: <;._1 ' ' , y
  AT =: 0
  given =. several {. 0 ". take ''
  if. 2 < # given do. '!A verb takes one or two arguments.' return. end.
  try.
    judgeX_base_ =: > {. given
    judgeY_base_ =: > {: given
    result =. judgeDo_base_ (2 = # given) {:: MONADIC ; 'judgeX judgeVerb judgeY'
  catch. failure '' return.
  end.
  NB. J shows a list of one number just as it shows the number.
  if. RESULT -: 'return' do. json {.^:((, 1) -: $ result)^:(32 ~: 3!:0 result) result else. 'null' end.
)

serve =: 3 : 0
  unread =. ''
  whilst. 0 < count do.
    'count text' =. 0 2 { (LIBC , ' read x i *c x') 15!:0 ] 3 ; (65536 $ ' ') ; 65536
    unread =. unread , (0 >. count) {. text
    end =. +/ +./\. unread = LF
    if. end do.
      for_line. <;._2 end {. unread do.
        line =. answer > line
        if. # MARKER do. stdout MARKER end.
        reply line
      end.
    end.
    unread =. end }. unread
  end.
)

NB. A name that was asked for, or else a bare verb at the end, or else the best of the named ones.
greet =: 4 : 0
  'wanted preferred' =. x
  names =. (nl_base_ 1 2 3) -. < 'judgeLast'
  assigned =. |. ; <@(isAssigning # 1&{.)@> {."1 y
  isBare =. (0 < 4!:0 < 'judgeLast_base_') > isAssigning > {. {: y
  ranked =. ;: (2!:5 'JUDGE_RANKING') -. 0
  choices =. (< preferred) , (isBare # < 'judgeLast') , ranked , assigned
  if. # wanted do. choices =. < wanted end.
  name =. > {. choices -. choices -. names , < 'judgeLast'
  if. # name do. judgeDo_base_ 'judgeVerb =: ' , name end.
  NB. An adverb has its one operand on the left.
  MONADIC =: (1 = 4!:0 < 'judgeVerb_base_') {:: 'judgeVerb judgeY' ; 'judgeX judgeVerb'
  shown =. (name -: 'judgeLast') {:: ('"' , name , '"') ; 'null'
  reply list ((* # name) {:: 'false' ; 'true') ; shown ; (list ('"' , ,&'"')&.> names -. < name) ; '[0,2]'
  * # name
)

drive =: 3 : 0
  'path wanted preferred' =. 0 3 4 { y
  'RESULT MARKER TYPING' =: 2 5 7 { y
  try. run"1^:(*@#) source =. sentences 1!:1 < path catch. reply failure '' return. end.
  if. (wanted ; preferred) greet source do. serve '' end.
)

main =: 3 : 0
  if. 1 < # y do. drive y else. show"1^:(*@#) sentences 1!:1 {. y end.
  2!:55 ] 0
)

cocurrent 'base'
NB. Start once this script has ended. Until then, `1!:1]1` would read from it.
9!:27 'main_judge_ :: (2!:55@1:@stderr@problem_judge_) 2 }. ARGV'
9!:29 ] 1
