"""A short label from the User-Agent header, so that a player can tell their devices apart."""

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


def device_label(request: Request) -> str:
    agent = request.headers.get("user-agent", "")
    found = (
        next((name for marker, name in names.items() if marker in agent), None)
        for names in (_BROWSERS, _SYSTEMS)
    )
    return " · ".join(filter(None, found))
