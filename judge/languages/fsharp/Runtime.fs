// Reads requests and writes replies for the call that harness.py writes. docs/drivers.md has the protocol.
module ``judge runtime``

open System
open System.Collections
open System.IO
open Microsoft.FSharp.Reflection

let private arguments = Environment.GetCommandLineArgs()
let private words = Generic.Queue<string>()
let private invariant = Globalization.CultureInfo.InvariantCulture

exception private TooLong

type private Collections =
    static member List<'T>(items: 'T[]) = List.ofArray items
    static member Map<'K, 'V when 'K: comparison>(pairs: ('K * 'V)[]) = Map pairs

let private collect name (types: Type[]) (items: obj) =
    let anyStatic = Reflection.BindingFlags.Static ||| Reflection.BindingFlags.NonPublic ||| Reflection.BindingFlags.Public
    typeof<Collections>.GetMethod(name, anyStatic).MakeGenericMethod(types).Invoke(null, [| items |])

/// The next value, with the type that the function takes. It never changes what the value is.
let rec private read (wanted: Type) : obj =
    let kind = words.Dequeue()
    let word = if kind = "n" then "" else words.Dequeue()
    let inner = if wanted.IsArray then [| wanted.GetElementType() |] else wanted.GenericTypeArguments
    let array (item: Type) (next: unit -> obj) =
        let items = Array.CreateInstance(item, int word)
        for at in 0 .. items.Length - 1 do items.SetValue(next (), at)
        box items
    let isNumeric = Type.GetTypeCode wanted >= TypeCode.SByte && Type.GetTypeCode wanted <= TypeCode.Decimal
    match kind with
    | "n" -> null
    | "i" when wanted = typeof<bigint> -> box (bigint.Parse word)
    | "i" -> Convert.ChangeType(word, (if isNumeric then wanted else typeof<int>), invariant)
    | "f" -> box (Double.Parse(word.Replace("inf", "Infinity").Replace("nan", "NaN"), invariant))
    | "b" -> box (word = "1")
    | "c" -> box (char (int word))
    | "s" -> box (String.init (int word) (fun _ -> Char.ConvertFromUtf32(int (words.Dequeue()))))
    | "m" ->
        let types = if inner.Length = 2 then inner else [| typeof<string>; typeof<obj> |]
        let pair = FSharpType.MakeTupleType types
        collect "Map" types (array pair (fun () -> FSharpValue.MakeTuple(Array.map read types, pair)))
    | _ when FSharpType.IsTuple wanted && inner.Length = int word -> FSharpValue.MakeTuple(Array.map read inner, wanted)
    | _ ->
        let item = if inner.Length = 1 then inner.[0] else typeof<obj>
        let items = array item (fun () -> read item)
        if wanted.Name = "FSharpList`1" then collect "List" inner items else items

let take<'T> () : 'T = unbox (read typeof<'T>)

let private encode (result: obj) =
    let line = Text.StringBuilder()
    let put (text: string) = if int64 (line.Append text).Length > int64 arguments.[7] then raise TooLong
    let rec write (value: obj) =
        match value with
        | null -> put "null"
        | :? bool as truth -> put (if truth then "true" else "false")
        | :? string | :? char | :? Text.StringBuilder -> put ("\"" + String.collect (fun x -> "\\u" + (int x).ToString "x4") (string value) + "\"")
        | :? bigint | :? decimal -> put (string value)
        | _ when value.GetType().IsPrimitive -> put (Convert.ToString(value, invariant))
        | :? IEnumerable as items ->
            match value.GetType().Name with
            | "FSharpMap`2" | "Dictionary`2" -> tagged "map" items
            | "FSharpSet`1" | "HashSet`1" -> tagged "set" items
            | _ -> list items
        | _ when value.GetType().Name = "KeyValuePair`2" -> list [ for name in [ "Key"; "Value" ] -> value.GetType().GetProperty(name).GetValue value ]
        | _ when FSharpType.IsTuple(value.GetType()) -> tagged "tuple" (FSharpValue.GetTupleFields value)
        | _ -> tagged "other" [| box (if FSharpType.IsFunction(value.GetType()) then "<function>" else string value); box true |]
    and list (items: IEnumerable) =
        put "["
        Seq.cast<obj> items |> Seq.iteri (fun at item -> put (if at > 0 then "," else ""); write item)
        put "]"
    and tagged tag items =
        put ("{\"" + tag + "\":")
        list items
        put "}"
    write result
    string line

/// `call` takes the arguments and makes the call. It gives the result, and then the arguments.
let serve (name: string) (call: unit -> obj list) =
    let stream descriptor access = new FileStream("/dev/fd/" + descriptor, FileMode.Open, access, FileShare.ReadWrite, 1)
    use requests = new StreamReader(stream "3" FileAccess.Read)
    use replies = new StreamWriter(stream "4" FileAccess.Write, AutoFlush = true)
    replies.WriteLine(encode [| box true; box name; box [||]; null |])
    let mutable request = requests.ReadLine()
    while request <> null do
        words.Clear()
        request.Split ' ' |> Seq.skip 2 |> Seq.iter words.Enqueue
        let reply =
            try
                let values = call ()
                match arguments.[3] with
                | "print" -> "null"
                | "return" -> encode values.[0]
                | position -> encode values.[int position + 1]
            with
            | TooLong -> ">"
            | error -> "!" + encode (string (error.GetType()) + ": " + error.Message)
        Console.Out.Write arguments.[6]
        replies.WriteLine reply
        request <- requests.ReadLine()
