#!/bin/sh
# Make sure that the tests have Chromium. $1 is the Python that has Playwright.
# With "all" as $2, make sure of Firefox and WebKit too.
set -eu

has() {
    for name; do
        command -v "$name" >/dev/null && return 0
    done
    return 1
}

chromium="" others=""
[ -n "${CHROMIUM:-}" ] || has chromium-headless-shell || chromium="chromium-headless-shell"
if [ "${2:-}" = all ]; then
    has firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox || others=" firefox-esr"
    has WebKitWebDriver || others="$others webkit2gtk-driver"
    has Xvfb || others="$others xvfb xauth"
fi
[ -n "$chromium$others" ] || exit 0

if [ "$(id -u)" = 0 ] && grep -qx 'ID=debian' /etc/os-release 2>/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        $chromium $others fonts-inter >/dev/null
    exit 0
fi

[ -z "$chromium" ] || has chromium chromium-browser google-chrome || "$1" -m playwright install chromium
[ -z "$others" ] || echo "The tests in Firefox and WebKit need these, as Debian names them:$others" >&2
