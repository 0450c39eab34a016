"""Episodes on Dask workers. A worker plays in a scratch folder, and only the runner writes the run's own."""

import re
from importlib.util import find_spec

from longwatch.world import UsageError

LOCAL = "local"


def require_usable(cluster: str) -> None:
    found = re.fullmatch(r"((tcp|tls)://)?([\w.-]+|\[[0-9a-fA-F:]+\]):(?P<port>\d{1,5})/?", cluster, re.ASCII)
    if cluster != LOCAL and not (found and 0 < int(found["port"]) < 65_536):
        raise UsageError(f"--cluster: give {LOCAL}, or a Dask scheduler's address, such as tcp://127.0.0.1:8786")
    if not find_spec("distributed"):
        raise UsageError("--cluster needs Dask. In Longwatch's checkout: pip install '.[cluster]'")
