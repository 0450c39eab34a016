"""Reaching a Dask scheduler, or starting one on this machine."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import dask.config
from dask.system import CPU_COUNT
from distributed import Client, LocalCluster

from longwatch.world import UsageError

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
        try:
            client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception as error:
            raise UsageError(f"--cluster: no Dask scheduler answers at {cluster} ({error})") from None
        with client:
            yield client


@contextmanager
def _local() -> Iterator[LocalCluster]:
    """Whoever reaches a scheduler can run code, so this one is on the loopback interface, with one-off keys."""
    with (
        dask.config.set({"distributed.worker.daemon": False}),
        LocalCluster(
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
            security=True,
            n_workers=CPU_COUNT,
            threads_per_worker=1,
            processes=True,
            memory_limit=0,
            silence_logs=logging.CRITICAL,
        ) as cluster,
    ):
        yield cluster
