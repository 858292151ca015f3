# Starts the JVM itself, as Kotlin's own launchers are slow: KOTLINC MEMORY JOB ARGUMENT...
prefix=${1%/bin/*} memory=$2 job=$3 folder=${0%/*}
shift 3
for lib in "$prefix/libexec/kotlin/lib" "$prefix/libexec/lib" "$prefix/lib"; do
    [ -e "$lib/kotlin-compiler.jar" ] && break
done
library=$lib/kotlin-stdlib.jar compiler=$lib/kotlin-compiler.jar
java="java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData"
building="$java -Xss8m -Xms256m -Xmx1500m -XX:-PrintWarnings
    -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote
    -XX:+IgnoreUnrecognizedVMOptions --sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED"
running="$java -Xms16m -Xmx${memory}m"
options="-nowarn -no-stdlib -Xdisable-default-scripting-plugin -Xlambdas=class -Xstring-concat=inline"

case $job in
program)
    # Most answers were written when these were only warnings.
    printf '@file:Suppress("DEPRECATION_ERROR") ' >entry.kt
    if grep -Eq '\bfun +main\b' "$1"; then
        cat "$1"
    else
        # A script is the body of a main function, which compiles far more quickly.
        import='^ *import +[[:alnum:]_.*]+( as [[:alnum:]_]+)?;?'
        grep -Eo "$import" "$1" | tr -d ';' | tr '\n' ';'
        printf 'fun main(args:Array<String>){'
        sed -E "s/$import//" "$1"
        printf '\n}'
    fi >>entry.kt
    $building -cp "$compiler" org.jetbrains.kotlin.cli.jvm.K2JVMCompiler $options -classpath "$library" -d out.jar entry.kt &&
        mv out.jar "$2"
    ;;
function)
    exec $building -cp "$compiler:$library" -Doptions="$options" -Dlibrary="$library" \
        "$folder/../java/FunctionBuilder.java" "$1" "$2" "$folder/../java/driver" "$folder/parts"
    ;;
run)
    exec $running -Xbootclasspath/a:"$library" -jar "$@"
    ;;
drive)
    built=$1
    shift
    exec $running -Xbootclasspath/a:"$library" -Dvalues=KotlinValues -cp "$built" driver.Driver "$@"
    ;;
esac
