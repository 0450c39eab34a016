"""Reaching a Dask scheduler, or starting one on this machine."""

import logging
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import dask.config
from dask.system import CPU_COUNT
from distributed import Client, LocalCluster

from longwatch.agents.background import in_background
from longwatch.world import UsageError

from ..gc_pace import collect_seldom
from . import LOCAL

CONNECT_SECONDS = 10


@contextmanager
def connected(cluster: str) -> Iterator[Client]:
    with ExitStack() as held:
        # Dask logs a traceback for each closed connection. What matters comes to the runner as an error.
        for logger in map(logging.getLogger, ("distributed", "distributed.client")):
            held.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL)
        scheduler = held.enter_context(_local()) if cluster == LOCAL else cluster.rstrip("/")
        if cluster.startswith("tls://") and not dask.config.get("distributed.comm.tls.ca-file", None):
            raise UsageError("--cluster: tls:// needs certificates, under distributed.comm.tls in Dask's configuration")
        try:
            # Dask's own time-out does not cover a server that is something else.
            connecting = in_background(lambda: Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False))
            client = connecting.result(2 * CONNECT_SECONDS)
        except Exception as error:
            raise UsageError(f"--cluster: no Dask scheduler answers at {cluster}. {error}".strip()) from None
        with client:
            yield client


@contextmanager
def _local() -> Iterator[LocalCluster]:
    """Whoever reaches a scheduler can run code, so this one is on the loopback interface, with one-off keys."""
    with (
        # Without the second, a worker that dies twice in 15 seconds is never started again.
        dask.config.set({"distributed.worker.daemon": False, "distributed.deploy.lost-worker-timeout": "365 days"}),
        LocalCluster(
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
            security=True,
            n_workers=CPU_COUNT,
            threads_per_worker=1,
            processes=True,
            memory_limit=0,
            preload=[__name__],
            silence_logs=logging.CRITICAL,
        ) as cluster,
    ):
        yield cluster


def dask_setup(worker: object) -> None:
    """Dask calls it in each local worker. Ctrl-C is for the runner, which then closes them."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    collect_seldom()
