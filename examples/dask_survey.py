"""Survey deals on a local Dask cluster. For a real one, give Client its scheduler's address."""

from dask.distributed import Client, LocalCluster

from scorpion import SCORPION
from scorpion.solver import survey

if __name__ == "__main__":
    cluster = LocalCluster(host="127.0.0.1", threads_per_worker=1, dashboard_address=None)
    with cluster, Client(cluster) as client:
        for result in survey(SCORPION, range(1, 1001), executor=client.get_executor()):
            if result.number % 250 == 0:
                print(result.tally)
    low, high = result.tally.interval()
    print(f"{result.tally.win_rate:.1%} can be won (95% interval {low:.1%} to {high:.1%})")
