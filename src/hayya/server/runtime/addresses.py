"""The addresses at which a listening club can be reached."""

from ipaddress import IPv4Address, ip_address

import ifaddr

# Bridges, containers and tunnels, which no phone in the room is on.
_VIRTUAL = (
    "br-",
    "docker",
    "tailscale",
    "tun",
    "utun",
    "veth",
    "virbr",
    "vmnet",
    "vethernet",
    "wg",
)


def urls(host: str, port: int) -> tuple[str, str | None]:
    """The club's address on this machine, and for other devices if they can reach it."""
    bound = ip_address(host)
    if not bound.is_unspecified:
        return _url(host, port), None if bound.is_loopback else _url(host, port)
    if bound.version == 6:
        return _url("::1", port), None
    shared = lan_address()
    return _url("127.0.0.1", port), shared and _url(shared, port)


def lan_address() -> str | None:
    """This machine's likeliest address on the room's network, from its own interfaces."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    return min(found)[2] if found else None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
