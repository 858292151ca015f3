# Starts the JVM itself, as Scala's own launchers are slow: SCALAC MEMORY JOB ARGUMENT...
prefix=${1%/bin/*} memory=$2 job=$3 folder=${0%/*}
shift 3
for lib in "$prefix/libexec/scala2/lib" "$prefix/libexec/lib" "$prefix/lib"; do
    [ -e "$lib/scala-compiler.jar" ] && break
done
library=$lib/scala-library.jar
compiler=$library:$lib/scala-reflect.jar:$lib/scala-compiler.jar
java="java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData"
building="$java -Xss8m -Xms256m -Xmx1500m -XX:-PrintWarnings
    -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote"
running="$java -Xms16m -Xmx${memory}m"
# Scala 2.12 only warned of postfix operators.
options="-nowarn -encoding UTF-8 -language:postfixOps"

case $job in
program)
    script="-Xscript Main"
    grep -Eq 'extends +App|def +main\b' "$1" && script=
    $building -cp "$compiler" scala.tools.nsc.Main $options -classpath "$library" $script -d out.jar "$1" &&
        mv out.jar "$2"
    ;;
function)
    exec $building -cp "$compiler" -Doptions="$options" -Dlibrary="$library" \
        "$folder/../java/FunctionBuilder.java" "$1" "$2" "$folder/../java/driver" "$folder/parts"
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
