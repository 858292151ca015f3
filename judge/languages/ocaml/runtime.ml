(* Follows the source, and speaks as docs/drivers.md lays down. harness.py adds the call. *)
open Stdlib

let tokens = ref []
let token () = match !tokens with
  | first :: rest -> tokens := rest; first
  | [] -> failwith "The request ends early."
let tagged () = ignore (token ()); token ()
let repeat get = Array.init (int_of_string (tagged ())) (fun _ -> get ())

let get_int () = int_of_string (tagged ())
let get_float () = float_of_string (tagged ())
let get_bool () = tagged () = "1"
let get_char () = Char.chr (get_int ())
let get_string () =
  let text = Buffer.create 16 in
  let add () = Buffer.add_utf_8_uchar text (Uchar.of_int (int_of_string (token ()))) in
  ignore (repeat add);
  Buffer.contents text
let get_array get () = repeat get
let get_list get () = Array.to_list (repeat get)
let get_map get_key get_value = get_list (fun () -> let key = get_key () in (key, get_value ()))

let put_int = string_of_int
let put_bool = string_of_bool
let put_float x =
  if x <> x then "NaN"
  else if x = infinity then "Infinity"
  else if x = neg_infinity then "-Infinity"
  else Printf.sprintf "%.16e" x
let put_string text =
  let escaped c =
    if c < ' ' || c = '"' || c = '\\' then Printf.sprintf "\\u%04x" (Char.code c)
    else String.make 1 c in
  "\"" ^ String.concat "" (List.of_seq (Seq.map escaped (String.to_seq text))) ^ "\""
let put_list put items = "[" ^ String.concat "," (List.rev (List.rev_map put items)) ^ "]"
let put_array put items = put_list put (Array.to_list items)
let put_map put_key put_value pairs =
  let pair (key, value) = "[" ^ put_key key ^ "," ^ put_value value ^ "]" in
  "{\"map\":" ^ put_list pair pairs ^ "}"

(* For an outcome or several fields, which have no one type: a scalar, or a tuple of them. *)
let rec put_value value =
  if Obj.is_int value then put_int (Obj.obj value)
  else if Obj.tag value = Obj.string_tag then put_string (Obj.obj value)
  else if Obj.tag value = Obj.double_tag then put_float (Obj.obj value)
  else if Obj.tag value = 0 then put_array put_value (Array.init (Obj.size value) (Obj.field value))
  else "{\"other\":[\"<function or abstract value>\",true]}"
let put_any value = put_value (Obj.repr value)

let serve name call =
  let requests = open_in "/dev/fd/3" and replies = open_out "/dev/fd/4" in
  let send line =
    flush stdout;
    output_string replies (line ^ "\n");
    flush replies in
  send ("[true," ^ name ^ ",[],null]");
  while true do
    tokens := String.split_on_char ' ' (try input_line requests with End_of_file -> exit 0);
    ignore (tagged ());
    let reply = try call () with error -> "!" ^ put_string (Printexc.to_string error) in
    Format.print_flush ();
    if Sys.argv.(3) = "print" then print_string Sys.argv.(6);
    send reply
  done
