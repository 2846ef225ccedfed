#!/bin/sh
# Stands in for the compiler: it rejects an attempt with the errors in errors.txt.
case "$1" in
    */attempt_*.rs) sed "s|FILE|$1|" errors.txt >&2 && exit 1 ;;
esac
