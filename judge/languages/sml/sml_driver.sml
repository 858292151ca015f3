(* Runs a program, or calls a function on each case. docs/drivers.md describes the protocol.
   Each call is compiled from its text, so the function may have any type. *)
structure JudgeDriver = struct val result = ref "" fun keep text = result := text end;

local
  exception Refused of string
  val bound : string list ref = ref []

  (* The usual names, with a note of those that are bound, latest first. *)
  val space =
    let val all = PolyML.globalNameSpace
    in {enterVal = fn (name, value) => (bound := name :: !bound; #enterVal all (name, value)),
        lookupVal = #lookupVal all, allVal = #allVal all,
        enterType = #enterType all, lookupType = #lookupType all, allType = #allType all,
        enterFix = #enterFix all, lookupFix = #lookupFix all, allFix = #allFix all,
        enterStruct = #enterStruct all, lookupStruct = #lookupStruct all, allStruct = #allStruct all,
        enterSig = #enterSig all, lookupSig = #lookupSig all, allSig = #allSig all,
        enterFunct = #enterFunct all, lookupFunct = #lookupFunct all, allFunct = #allFunct all}
    end

  (* Unlike `use`, it prints no warnings. *)
  fun run text =
    let
      val stream = TextIO.openString text
      val errors = ref ""
      fun note {message, hard, location, context} =
        if hard then PolyML.prettyPrint (fn part => errors := !errors ^ part, 200) message else ()
      fun step () =
        (PolyML.compiler (fn () => TextIO.input1 stream, [PolyML.Compiler.CPErrorMessageProc note,
           PolyML.Compiler.CPOutStream ignore, PolyML.Compiler.CPNameSpace space])
         handle Fail _ => raise Refused (!errors)) ()
      fun loop () = if TextIO.endOfStream stream then () else (step (); loop ())
    in loop () end

  fun quote text =
    "\"" ^ String.translate (fn c =>
      if c < #" " orelse c = #"\"" orelse c = #"\\" then "\\u" ^ StringCvt.padLeft #"0" 4 (Int.fmt StringCvt.HEX (ord c))
      else str c) text ^ "\""

  fun utf8 code =
    let fun bytes (code, room) =
          if code < room then [chr (256 - 2 * room + code)] else bytes (code div 64, room div 2) @ [chr (128 + code mod 64)]
    in implode (if code < 128 then [chr code] else bytes (code div 64, 32) @ [chr (128 + code mod 64)]) end

  val number = valOf o Int.fromString
  val signed = String.translate (fn #"-" => "~" | #"+" => "" | c => str c)

  (* The literal for the first value of a request, and the words after it. *)
  fun literal ("b" :: word :: rest) = (Bool.toString (word = "1"), rest)
    | literal ("c" :: word :: rest) = ("#\"" ^ Char.toString (chr (number word)) ^ "\"", rest)
    | literal ("s" :: count :: rest) =
        ("\"" ^ String.toString (concat (map (utf8 o number) (List.take (rest, number count)))) ^ "\"", List.drop (rest, number count))
    | literal ("l" :: count :: rest) = let val (items, after) = literals (number count, rest) in ("[" ^ String.concatWith "," items ^ "]", after) end
    | literal (kind :: word :: rest) = if kind = "i" orelse kind = "f" then (signed word, rest) else raise Domain
    | literal _ = raise Domain
  and literals (0, rest) = ([], rest)
    | literals (count, words) =
        let val (first, rest) = literal words val (others, after) = literals (count - 1, rest) in (first :: others, after) end

  (* JSON for a value as Poly/ML shows it. *)
  fun json shown =
    let
      fun text (rest, found) =
        if Substring.isPrefix "\"" rest then (quote (implode (rev found)), Substring.triml 1 rest)
        else let val (c, after) = valOf (Char.scan Substring.getc rest) in text (after, c :: found) end
      fun parts (rest, found) =
        case Substring.getc rest of
          NONE => concat (rev found)
        | SOME (#"\"", after) => let val (part, left) = text (after, []) in parts (left, part :: found) end
        | SOME (c, after) => parts (after, (case c of #"~" => "-" | #"(" => "[" | #")" => "]" | #"#" => "" | #"\n" => "" | _ => str c) :: found)
    in
      if shown = "()" then "null"
      else if shown = "fn" then "{\"other\":[\"<function>\",true]}"
      else if Char.isUpper (String.sub (shown, 0)) then "{\"other\":[" ^ quote shown ^ ",true]}"
      else parts (Substring.full shown, [])
    end

  fun describe (Refused errors) = "SyntaxError: " ^ errors
    | describe error = exnMessage error

  fun load path = run (TextIO.inputAll (TextIO.openIn path))

  fun serve (path, call, result, wanted, preferred, marker) =
    let
      val (requests, replies) = (TextIO.openIn "/dev/fd/3", TextIO.openOut "/dev/fd/4")
      fun reply (mark, line) = (print mark; TextIO.output (replies, line ^ "\n"); TextIO.flushOut replies)
      fun isFunction name = (run ("val _ = fn x' => op " ^ name ^ " x';"); true) handle Refused _ => false
      fun choose () =
        let val own = List.filter isFunction (!bound)
        in List.filter (fn name => name = (if wanted = "" then preferred else wanted)) own @ (if wanted = "" then own else []) end
      fun answer (name, request) =
        let
          val words = tl (String.tokens Char.isSpace request)
          val (given, _) = literals (number (hd words), tl words)
          val passed = "(" ^ String.concatWith (if call = "curried" then ")(" else ",") given ^ ")"
        in
          run ("val _ = JudgeDriver.keep (PolyML.makestring (op " ^ name ^ " " ^ passed ^ "));");
          if result = "return" then json (!JudgeDriver.result) else "null"
        end handle Refused errors => "!" ^ quote ("TypeError: " ^ errors) | error => "!" ^ quote (describe error)
      fun loop name =
        case TextIO.inputLine requests of NONE => () | SOME request => (reply (marker, answer (name, request)); loop name)
    in
      (case (load path; choose ()) of
         [] => reply ("", "[false,null,[],null]")
       | name :: _ => (reply ("", "[true," ^ (if name = "it" then "null" else quote name) ^ ",[],null]"); loop name))
      handle error => reply ("", "!" ^ quote (describe error))
    end
in
  val () =
    case List.drop (CommandLine.arguments (), 2) of
      "function" :: path :: call :: result :: wanted :: preferred :: marker :: _ => serve (path, call, result, wanted, preferred, marker)
    | words =>
        load (List.nth (words, 1))
        handle error => (TextIO.output (TextIO.stdErr, describe error ^ "\n"); OS.Process.exit OS.Process.failure)
end;
