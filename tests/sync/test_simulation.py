from contextlib import closing

from tests.sync.simulation import Simulation


def test_when_the_faults_stop_the_endpoint_holds_exactly_the_approved_items(vault, home, any_cloud):
    with closing(Simulation(home, any_cloud, seed=7)) as simulation:
        for _ in range(2):
            for _ in range(40):
                simulation.step()
            simulation.settle_and_check()
    steps = "approve", "downgrade", "revoke", "forget", "change_policy", "restart"
    faults = "timeout", "429", "500", "lost reply", "late write"
    assert [n for n in (*steps, *faults, "items compared") if not simulation.counts[n]] == []


def test_a_killed_sync_loses_and_doubles_nothing(vault, home, cloud):
    with closing(Simulation(home, cloud, seed=1)) as simulation:
        while not simulation.counts["killed"]:
            simulation.kill_a_sync()
        simulation.settle_and_check()
    assert simulation.counts["items compared"]
