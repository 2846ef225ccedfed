#!/bin/sh
# The compiler that the tests give the judge. The judge's driver is a third of the work of a verdict,
# and is the same each time for one problem, so it is compiled once and then copied.
case "$1" in
    */judges_driver.rs) ;;
    *) exec rustc "$@" ;;
esac
folder=$(dirname "$1")
built="$folder/libjudges_driver.rlib"
key=$({ rustc --version; shift 3; echo "$@"; cat "$folder"/judges_driver.rs "$folder"/wire.rs "$folder"/driver/* "$folder"/value/*; } | cksum)
kept="$KEPT_DRIVERS/driver-${key%% *}.rlib"
if [ -e "$kept" ]; then
    exec cp "$kept" "$built"
fi
# Another test may be looking, so the copy gets its name only when it is whole.
rustc "$@" && cp "$built" "$kept.$$" && mv "$kept.$$" "$kept"
