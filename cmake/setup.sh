# Set-up shared by ./run, .ci/run and bench/run. Source it from bash.

cache="${XDG_CACHE_HOME:-$HOME/.cache}/lifelens"

# Installs those of the named Debian packages that are missing.
need_packages() {
    local installed missing=() as_root=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing Debian packages: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Sets $environment to the conda environment that the file describes, and creates it the first time.
need_environment() {
    local file=$1 conda
    environment="$cache/env-$(sha256sum <"$file" | cut -c1-16)"
    [[ -e $environment/.complete ]] && return 0
    if ! conda=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "Lifelens takes LibTorch and Arrow from conda-forge, and needs micromamba, mamba or conda on the PATH."
        echo "Install one, for example from https://mamba.readthedocs.io, and run this again."
        return 1
    fi
    echo "Installing the conda-forge packages of ${file##*/} into $environment"
    mkdir -p "$cache"
    rm -rf "$environment"
    "$conda" env create --yes --quiet --prefix "$environment" --file "$file"
    touch "$environment/.complete"
}
