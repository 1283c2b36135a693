"""Imitates an old browser in Chromium, by taking away the features that it lacks.

The lists are not complete: they hold the features that a client like this one might use.
"""

import re

_NEWER_SCRIPT = """
    Array.prototype.at String.prototype.at Array.prototype.findLast Array.prototype.findLastIndex
    Array.prototype.toSorted Array.prototype.toReversed Array.prototype.toSpliced
    Array.prototype.with Array.fromAsync Object.hasOwn Object.groupBy Map.groupBy
    Promise.withResolvers Promise.try Set.prototype.union Set.prototype.intersection
    Set.prototype.difference Iterator.prototype.map Iterator.prototype.filter
    Iterator.prototype.toArray Uint8Array.prototype.toHex Uint8Array.fromHex window.structuredClone
    AbortSignal.timeout AbortSignal.any Crypto.prototype.randomUUID URL.canParse URL.parse
    HTMLElement.prototype.inert HTMLElement.prototype.showPopover Intl.DurationFormat
    Document.prototype.startViewTransition
"""
_NEWER_CSS = [
    r"(?<=\d)(?=([dsl]v[hw]|cq[whib]|cqmin|cqmax|r?lh)\b)",
    r"(?<=:)(?=has\()",
    r"(?<=@)(?=container|layer|property|starting-style|scope)",
    r"\b(?=(color-mix|oklch|oklab|light-dark|round)\(|subgrid|container(-type)?:)",
    r"\b(?=(accent-color|text-wrap|scrollbar-gutter|scrollbar-width):)",
    # A media query with < or >.
    r"(?<=\()(?=(width|height)[<>])",
]
_CLIP = r"(?<=overflow:)(?=clip)"
_SINGLE_TRANSFORMS = r"(?<=[{;(])(?=(translate|rotate|scale):)"

BROWSERS = {
    "Chrome 90": (_NEWER_SCRIPT, [*_NEWER_CSS, _SINGLE_TRANSFORMS]),
    "Chrome 89": (_NEWER_SCRIPT, [*_NEWER_CSS, _SINGLE_TRANSFORMS, _CLIP]),
    "iOS 15": (
        _NEWER_SCRIPT
        + """HTMLDialogElement.prototype.showModal HTMLDialogElement.prototype.close
        HTMLElement.prototype.oncancel Navigator.prototype.wakeLock Navigator.prototype.vibrate
        HTMLFormElement.prototype.requestSubmit window.BroadcastChannel window.requestIdleCallback
        """,
        [*_NEWER_CSS, _CLIP, r"(?<=:)(?=focus-visible|backdrop)", r"\b(?=overscroll-behavior)"],
    ),
}
BROWSERS["iOS 14"] = (BROWSERS["iOS 15"][0], [*BROWSERS["iOS 15"][1], r"\b(?=aspect-ratio:)"])


def imitate(page, name):
    script, css = BROWSERS[name]

    def spoil(text):
        # A browser ignores a misspelt name just as it does one that it does not know.
        return re.sub("|".join(css), "no-", text)

    def serve_spoilt(route):
        # Without <dialog>, the element has no styles of its own either.
        unknown = name.startswith("iOS") and "/index-" in route.request.url
        reset = ":where(dialog){all:unset}" if unknown else ""
        route.fulfill(content_type="text/css", body=reset + spoil(route.fetch().text()))

    page.route("**/*.css", serve_spoilt)
    page.add_init_script("".join(f"delete {each};" for each in script.split()))
