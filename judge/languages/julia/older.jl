# What driver.jl uses, and Julia lacks before 1.9. It is defined in the driver's module alone.

if VERSION < v"0.7"
    macro nospecialize(argument)
        esc(:($argument::ANY))
    end
    const AbstractChar, AbstractDict, iterate, popfirst!, stdout = Char, Associative, start, shift!, STDOUT
    const parse_at = Base.parse
    first(text, count) = join(Iterators.take(text, count))
    parentmodule(kind) = kind.name.module
    read(path, ::Type{String}) = readstring(path)
    replace(text, pair) = Base.replace(text, pair...)
    tryparse(kind, word) = get(Base.tryparse(kind, word), nothing)
else
    const parse_at = Meta.parse
end

using Base: invokelatest

allequal(items) = length(unique(items)) < 2
stack(rows; dims=1) = permutedims(hcat(rows...), (2, 1))
eachslice(array; dims=1) = Any[array[at, fill(:, ndims(array) - 1)...] for at in 1:size(array, 1)]

function parseall(source; filename="")
    statements, at = Expr(:toplevel), 1
    while at <= sizeof(source)
        statement, at = parse_at(source, at; raise=false)
        statement === nothing || push!(statements.args, statement)
        Meta.isexpr(statement, [:error, :incomplete]) && break
    end
    statements
end
