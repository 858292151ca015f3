# Calls a Julia function on each case. docs/drivers.md describes the protocol.
module JudgeDriver

if VERSION < v"1.9"
    include("older.jl")
else
    # Interpreting this module is quicker than compiling it. The source is compiled as usual.
    @eval Base.Experimental.@compiler_options compile=min optimize=0 infer=false
    using Base.Meta: parseall
end

const PATH, CALL, RESULT, WANTED, PREFERRED, MARKER, LIMIT, TYPING = splice!(ARGS, 1:8)
const REQUESTS, REPLIES = fdio(3), fdio(4)
struct TooLarge <: Exception end

function narrowed(items)
    isempty(items) && return Int[]
    kind = mapreduce(typeof, typejoin, items)
    kind <: Vector && TYPING == "matrices" && allequal(map(length, items)) && return stack(items; dims=1)
    convert(Vector{kind}, items)
end

function read_items(words, count)
    items = Any[]
    for _ in 1:count
        push!(items, read_value(words))
    end
    items
end

function read_value(words)
    kind = popfirst!(words)[1]
    kind == 'n' && return nothing
    word = popfirst!(words)
    kind == 'f' && return parse(Float64, word)
    number = TYPING == "wide" && kind == 'i' ? nothing : tryparse(Int, word)
    kind == 'i' && return number === nothing ? parse(BigInt, word) : number
    kind == 'b' && return number == 1
    kind == 'c' && return Char(number)
    kind == 'l' && return narrowed(read_items(words, number))
    kind == 'm' && return Dict(Pair(read_items(words, 2)...) for _ in 1:number)
    text = IOBuffer()
    for _ in 1:number
        print(text, Char(parse(Int, popfirst!(words))))
    end
    String(take!(text))
end

function write_items(out, items, depth, tag="")
    print(out, isempty(tag) ? "[" : "{\"$tag\":[")
    separator = ""
    for item in items
        print(out, separator)
        write_value(out, item, depth + 1)
        separator = ","
        position(out) > parse(Int, LIMIT) && throw(TooLarge())
    end
    print(out, isempty(tag) ? "]" : "]}")
end

function write_value(out, @nospecialize(value), depth)
    depth > 64 && error("the result holds itself, or is nested too deeply")
    if value === nothing
        print(out, "null")
    elseif value isa Integer
        print(out, string(value))
    elseif value isa Rational && isfinite(value)
        write_items(out, (numerator(value), denominator(value)), depth, "ratio")
    elseif value isa AbstractFloat && isinteger(value) && abs(value) > 2.0^53
        print(out, string(BigInt(value)))
    elseif value isa Number && isreal(value)
        print(out, replace(string(Float64(real(value))), "Inf" => "Infinity"))
    elseif value isa Union{AbstractString,AbstractChar,Symbol}
        write_items(out, transcode(UInt32, String(string(value))), depth, "codes")
    elseif value isa AbstractArray && ndims(value) > 1
        write_items(out, eachslice(value; dims=1), depth)
    elseif value isa AbstractVector
        write_items(out, value, depth)
    elseif value isa Union{Tuple,Pair,AbstractDict,AbstractSet}
        tag = value isa AbstractDict ? "map" : value isa AbstractSet ? "set" : "tuple"
        write_items(out, value, depth, tag)
    elseif !(value isa Number) && applicable(iterate, value)
        write_items(out, value, depth, "lazy")
    else
        write_items(out, (value isa Function ? "<function>" : "<$(typeof(value))>", true), depth, "other")
    end
end

function encode(@nospecialize(value))
    out = IOBuffer()
    write_value(out, value, 0)
    String(take!(out))
end

function describe(error)
    error isa TooLarge && return ">"
    # Listing the closest methods takes seconds.
    error isa MethodError && return "!MethodError: no method of $(error.f) takes $(typeof(error.args))"
    error isa BoundsError && return "!BoundsError: an index is out of range"
    error isa UndefVarError && return "!UndefVarError: `$(error.var)` not defined"
    "!" * encode(first(error isa ErrorException ? error.msg : sprint(showerror, error), 2000))
end

function reply(line, marker="")
    print(stdout, marker)
    flush(stdout)
    write(REPLIES, line, "\n")
    flush(REPLIES)
end

function flatten!(statements, node)
    if Meta.isexpr(node, :toplevel)
        foreach(each -> flatten!(statements, each), node.args)
    elseif Meta.isexpr(node, [:error, :incomplete])
        error("SyntaxError: ", node.args[1] isa String ? node.args[1] : sprint(showerror, node.args[1]))
    elseif !(node isa LineNumberNode || Meta.isexpr(node, :line))
        push!(statements, node)
    end
    statements
end

# The name that `f(x)=`, `f=` or `function f` binds.
function target(node)
    Meta.isexpr(node, :const) && return target(node.args[1])
    Meta.isexpr(node, [:(=), :function]) || return nothing
    while node isa Expr && node.head in (:(=), :function, :call, :where, :(::))
        node = node.args[1]
    end
    node isa Symbol ? node : nothing
end

function mentions(node, name)
    node isa Expr || return node === name || node === Symbol(".", name)
    for each in node.args
        mentions(each, name) && return true
    end
    false
end

value_of(name) = Core.eval(Main, name)
is_function(@nospecialize(value)) = value isa Union{Function,Type}

# The function's name, the function, and the names of all that the source defines.
function find()
    bare, is_program, own, definitions = nothing, false, Symbol[], Any[]
    for statement in flatten!(Any[], parseall(read(PATH, String); filename=PATH))
        value = Core.eval(Main, statement)
        name = target(statement)
        if is_function(value) && name !== nothing
            push!(own, name)
            push!(definitions, statement)
        elseif is_function(value)
            bare = value
        end
        is_program = !is_function(value) && !Meta.isexpr(statement, [:(=), :const, :using, :import, :importall])
    end
    name = Symbol(isempty(WANTED) ? PREFERRED : WANTED)
    name in own && !is_program && return name, value_of(name), own
    (is_program || !isempty(WANTED)) && return nothing, nothing, own
    (bare !== nothing || isempty(own)) && return nothing, bare, own
    name = own[end]
    for each in own
        is_called = false
        for at in 1:length(own)
            is_called |= own[at] !== each && mentions(definitions[at], each)
        end
        is_called || (name = each)
    end
    name, value_of(name), own
end

function arity(@nospecialize(chosen))
    chosen isa Function && parentmodule(typeof(chosen)) === Main || return nothing
    fewest, most = 1 << 30, 0
    for method in methods(chosen)
        fewest = min(fewest, method.nargs - 1 - method.isva)
        most = max(most, method.isva ? 1 << 30 : method.nargs - 1)
    end
    Int[fewest, most]
end

function answer(@nospecialize(chosen), request)
    words = split(request, ' ')
    given = read_items(words, parse(Int, splice!(words, 1:2)[2]))
    value = chosen
    if CALL == "curried"
        for each in given
            value = value(each)
        end
    else
        value = chosen(given...)
    end
    encode(RESULT == "return" ? value : RESULT == "print" ? nothing : given[parse(Int, RESULT) + 1])
end

function serve()
    chosen = nothing
    try
        name, chosen, own = find()
        others = Any[each for each in own if each !== name]
        reply(encode(Any[chosen !== nothing, name, others, invokelatest(arity, chosen)]))
    catch error
        return reply(describe(error))
    end
    while chosen !== nothing && (request = readline(REQUESTS)) != ""
        line = try
            invokelatest(answer, chosen, request)
        catch error
            invokelatest(describe, error)
        end
        reply(line, MARKER)
    end
end

end

JudgeDriver.serve()
