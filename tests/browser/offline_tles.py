"""The `tles` command, unable to reach anything but loopback. It reports each try on stderr."""

import os
import sys
from unittest.mock import Mock

from streamlit import net_util

from tles.cli import main

TRIED = "Tried to reach outside:"


def refuse(target):
    print(TRIED, target, file=sys.stderr, flush=True)
    raise OSError("the tests allow only loopback")


def audit(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in ("127.0.0.1", "::1", "localhost"):
        refuse(host)


if __name__ == "__main__":
    # A proxy on loopback would hide a connection's real target.
    os.environ["no_proxy"] = "*"
    net_util.get_external_ip = Mock(side_effect=lambda: refuse("the public address lookup"))
    net_util.get_internal_ip = Mock(side_effect=lambda: refuse("the network address lookup"))
    sys.addaudithook(audit)
    main()
