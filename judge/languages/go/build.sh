# Runs `go build` on a private copy of the library that `prepare` compiled.
# Go must be able to write to its cache, and the shared one is read-only.
go=$1 library=$2
shift 2
export GOCACHE="$TMPDIR/go-cache"
cp -R "$library" "$GOCACHE" 2>/dev/null
exec "$go" build -ldflags='-s -w' "$@"
