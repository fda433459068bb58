#!/bin/sh
# Builds libstratir_c, and installs its headers, its libraries and a pkg-config file.
set -eu

profile=release
folder=release
if [ "${1:-}" = --debug ]; then
    profile=dev
    folder=debug
    shift
fi
if [ $# -ne 1 ] || [ -z "$1" ] || [ "${1#-}" != "$1" ]; then
    echo "usage: $0 [--debug] PREFIX" >&2
    exit 2
fi
case $1 in
    /*) prefix=$1 ;;
    *) prefix=$PWD/$1 ;;
esac
case $(uname) in
    Darwin) shared=libstratir_c.dylib system="-lm -liconv" ;;
    *) shared=libstratir_c.so system="-lpthread -ldl -lm" ;;
esac

root=$(cd "$(dirname "$0")/../.." && pwd)
cargo() { command "${CARGO:-cargo}" "$@" --manifest-path "$root/Cargo.toml"; }
cargo build --package stratir-capi --profile $profile
built=$(cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')/$folder
version=$(cargo pkgid --package stratir-capi | sed 's/.*[#@]//')

target=${DESTDIR:-}$prefix
mkdir -p "$target/include" "$target/lib/pkgconfig"
cp -R "$root/include/." "$target/include"
install -m 755 "$built/$shared" "$target/lib"
install -m 644 "$built/libstratir_c.a" "$target/lib"
cat >"$target/lib/pkgconfig/stratir.pc" <<END
prefix=$(printf '%s' "$prefix" | sed 's/ /\\ /g')

Name: stratir
Description: The C API of MLIR 22, with no LLVM
Version: $version
Cflags: -I\${prefix}/include
Libs: -L\${prefix}/lib -lstratir_c
Libs.private: $system
END
echo "installed stratir $version in $target"
