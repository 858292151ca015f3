# Starts the compiler or a program directly, as `dotnet build` is slow and wants NuGet:
# DOTNET compile ARGUMENT..., or DOTNET run MEMORY BUILT ARGUMENT...
dotnet=$1 job=$2 root=${1%/*} folder=${0%/*}
shift 2
# conda keeps ICU, by which text is compared, beside the installation.
export LD_LIBRARY_PATH="${root%/*}"

case $job in
compile)
    compiler=$(ls -dv "$root"/sdk/*/Roslyn/bincore/csc.dll | tail -n 1)
    references=$(ls -dv "$root"/packs/Microsoft.NETCore.App.Ref/*/ref/* | tail -n 1)
    printf -- '-r:"%s"\n' "$references"/*.dll >references.rsp
    export DOTNET_GCHeapHardLimit=60000000 DOTNET_gcServer=0 DOTNET_gcConcurrent=0
    if [ "$1" = --implicit-usings ]; then
        shift
        set -- "$folder/ImplicitUsings.cs" "$@"
    fi
    exec "$dotnet" "$compiler" -nologo -noconfig @references.rsp "$@" >&2
    ;;
run)
    export DOTNET_GCHeapHardLimit="$(printf %x $(($1 << 20)))" DOTNET_gcConcurrent=0
    # It runs only a file whose name ends so.
    cp "$2" "$TMPDIR/entry.dll"
    shift 2
    exec "$dotnet" exec --runtimeconfig "$folder/runtimeconfig.json" "$TMPDIR/entry.dll" "$@"
    ;;
esac
