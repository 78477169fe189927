#!/bin/sh
# bundle.sh PYTHON EXTRAS OUT: what `make bundle` runs, in the project's root.
set -eu
python=$1 extras=$2 out=$3

# pip only warns of an unknown extra, and the plant would find out.
name=$("$python" - "$extras" << 'END'
import platform, sys, tomllib
with open("pyproject.toml", "rb") as file:
    project = tomllib.load(file)["project"]
extras, known = sys.argv[1].replace(",", " ").split(), project["optional-dependencies"]
if unknown := [extra for extra in extras if extra not in known]:
    sys.exit(f"there is no extra {unknown[0]!r}; choose from {', '.join(known)}")
print("tilesight", project["version"], *extras, sys.implementation.cache_tag, platform.machine(), sep="-")
END
)

mkdir -p "$out"
work=$(mktemp -d "$out/.bundle-XXXXXX") # beside the result: torch's wheels would overfill /tmp
trap 'rm -rf "$work"' EXIT
bundle=$work/$name

"$python" -m pip wheel --disable-pip-version-check --constraint constraints.txt \
    --wheel-dir "$bundle/wheels" ".${extras:+[$(echo "$extras" | tr -s ', ' ,)]}" pip
"$python" -c 'import platform, sys; print(sys.implementation.cache_tag, platform.machine())' > "$bundle/platform"
cp -R CHANGELOG.md LICENSE README.md docs samples deploy/install.sh "$bundle"
mkdir "$bundle/deploy"
cp -R deploy/grafana deploy/prometheus deploy/nginx.conf deploy/tilesight.service "$bundle/deploy"
(cd "$bundle" && find . -type f -exec sha256sum {} + > ../SHA256SUMS && mv ../SHA256SUMS .)

tar -C "$work" --owner=0 --group=0 -cf "$work/bundle.tar" "$name" # Wheels are compressed already.
mv "$work/bundle.tar" "$out/$name.tar"
echo "$out/$name.tar"
