"""Enough of a browser's name for a player to tell their devices apart, and no more."""

from fastapi import Request

# In order, since most of them also name those further down.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser/": "Samsung Internet",
    "Firefox/": "Firefox",
    "FxiOS/": "Firefox",
    "Chrome/": "Chrome",
    "CriOS/": "Chrome",
    "Safari/": "Safari",
}
_SYSTEMS = {
    "Android": "Android",
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "CrOS": "ChromeOS",
    "Linux": "Linux",
}


def label_of(request: Request) -> str:
    agent = request.headers.get("user-agent", "")
    found = (
        next((name for sign, name in names.items() if sign in agent), None)
        for names in (_BROWSERS, _SYSTEMS)
    )
    return " · ".join(filter(None, found))
