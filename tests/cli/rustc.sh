#!/bin/sh
# The compiler that the tests give the judge. Much of a verdict's work is to compile the interview
# answer and the attempt, and the tests ask for the same ones again and again. So a solution that
# compiles without a message is kept, and is copied the next time.
case "$*" in
    *--emit=metadata* | *judges_driver.rs*) exec rustc "$@" ;;
    *--crate-type=rlib*) ;;
    *) exec rustc "$@" ;;
esac
folder=$(dirname "$1")
name=$(basename "$1" .rs)
built="$folder/lib$name.rlib"
key=$({
    echo "$RUSTC_VERSION"
    cat "$1"
    shift 3
    echo "$name $*"
    cd "$folder" || exit
    cat "$(sed -n 's/^::std::include!("\(.*\)");$/\1/p' "$name.rs")" 2>/dev/null
} | cksum | tr ' ' -)
kept="$KEPT_LIBRARIES/$key.rlib"
if [ -e "$kept" ]; then
    exec cp "$kept" "$built"
fi
messages=$(rustc "$@" 2>&1)
status=$?
if [ $status -ne 0 ] || [ -n "$messages" ]; then
    printf '%s\n' "$messages" >&2
    exit $status
fi
# Another test may be looking, so the copy gets its name only when it is whole.
cp "$built" "$kept.$$" && mv "$kept.$$" "$kept"
