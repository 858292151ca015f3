# Starts the JVM itself, as Scala's own launchers are slow: SCALAC MEMORY JOB ARGUMENT...
prefix=${1%/bin/*} memory=$2 job=$3 folder=${0%/*}
shift 3
for lib in "$prefix/libexec/scala3/lib" "$prefix/libexec/lib" "$prefix/lib"; do
    [ -e "$lib"/scala3-compiler_3*.jar ] && break
done
library=$(printf %s: "$lib"/scala-library*.jar)$(printf %s "$lib"/scala3-library_3*.jar)
compiler=$library$(printf :%s "$lib"/scala3-compiler* "$lib"/scala3-interfaces* "$lib"/scala-asm* \
    "$lib"/tasty-core* "$lib"/*-interface-*)
java="java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData"
# Newer JVMs warn that Scala's lazy values use sun.misc.Unsafe. Older ones ignore the property.
java="$java -Dsun.misc.unsafe.memory.access=allow"
building="$java -Xss8m -Xms256m -Xmx1500m -XX:-PrintWarnings
    -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote"
running="$java -Xms16m -Xmx${memory}m"
options="-nowarn -color:never -encoding UTF-8 -language:postfixOps"

case $job in
program)
    # The compiler has no scripts, so their statements are put in a method.
    if grep -Eq 'extends +App|def +main\b|@main\b' "$1"; then
        cat "$1"
    else
        printf 'object Main{def main(args:Array[String]):Unit={\n%s\n}}' "$(cat "$1")"
    fi >entry.scala
    $building -cp "$compiler" dotty.tools.dotc.Main $options -classpath "$library" -d out.jar entry.scala &&
        mv out.jar "$2"
    ;;
function)
    exec $building -cp "$compiler" -Doptions="$options" -Dlibrary="$library" \
        "$folder/../java/FunctionBuilder.java" "$1" "$2" "$folder/../java/driver" \
        "$folder/../scala/parts/ScalaValues.java" "$folder/EntryCompiler.java"
    ;;
run)
    exec $running -Xbootclasspath/a:"$library" -jar "$@"
    ;;
drive)
    built=$1
    shift
    exec $running -Xbootclasspath/a:"$library" -Dvalues=ScalaValues -cp "$built" driver.Driver "$@"
    ;;
esac
