# DOTNET compile BUILT FILE..., or DOTNET run MEMORY BUILT ARGUMENT...
dotnet=$1 job=$2 root=${1%/*} folder=${0%/*}
shift 2
tools=$(ls -dv "$root"/sdk/*/FSharp | tail -n 1)

case $job in
compile)
    built=$1
    shift
    references=$(ls -dv "$root"/packs/Microsoft.NETCore.App.Ref/*/ref/* | tail -n 1)
    printf -- '-r:%s\n' "$references"/*.dll "$tools/FSharp.Core.dll" >references.rsp
    export LD_LIBRARY_PATH="${root%/*}" DOTNET_GCHeapHardLimit=60000000 DOTNET_gcServer=0
    # Before F# 8, too little indentation was only a warning.
    "$dotnet" "$tools/fsc.dll" --nologo --noframework --targetprofile:netcore --nowin32manifest \
        --nocopyfsharpcore --warn:0 --strict-indentation- @references.rsp -o:entry.exe "$@" &&
        mv entry.exe "$built"
    ;;
run)
    ln -sf "$tools/FSharp.Core.dll" "$TMPDIR/"
    exec /bin/sh "$folder/../csharp_dotnet/launch.sh" "$dotnet" run "$@"
    ;;
esac
