"""The addresses at which a listening club can be reached."""

import socket
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import ifaddr

# A VPN takes the default route, and no phone in the room is on it.
_TUNNELS = ("ppp", "tailscale", "tap", "tun", "utun", "wg", "wireguard", "zt")
_VIRTUAL = ("br-", "bridge", "docker", "hyper-v", "vbox", "veth", "virbr", "virtualbox", "vm")
# Reserved for documentation (RFC 5737), so only the default route leads to it.
_ANYWHERE = "192.0.2.1", 9


def urls(host: str, port: int) -> tuple[str, str | None]:
    """The club's address on this machine, and for other devices if they can reach it."""
    bound = ip_address(host)
    if not bound.is_unspecified:
        return _url(host, port), None if bound.is_loopback else _url(host, port)
    if bound.version == 6:
        return _url("::1", port), None
    shared = lan_addresses()
    return _url("127.0.0.1", port), _url(shared[0], port) if shared else None


def lan_addresses() -> list[str]:
    """This machine's addresses, the likeliest on the room's network first."""
    default = _default_route_address()
    found = [
        (name.startswith(_TUNNELS), ip.ip != default, name.startswith(_VIRTUAL), ip.ip)
        for adapter in ifaddr.get_adapters()
        for name in [adapter.nice_name.lower()]
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    # On a Wi-Fi without a route out, home routers' own range is the best guess.
    found.sort(key=lambda each: (*each[:3], not each[3].startswith("192.168.")))
    return [each[3] for each in found]


def _default_route_address() -> str | None:
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        # Connecting a UDP socket only looks the route up. Nothing is sent.
        probe.connect(_ANYWHERE)
        return str(probe.getsockname()[0])
    return None


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
