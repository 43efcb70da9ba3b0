import subprocess
import sys

# In a process of its own, since it changes how the whole interpreter collects.
_BUILDS_TUPLES_BESIDE_THE_COLLECTOR = """
import gc, sys
from concurrent.futures import ThreadPoolExecutor
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from reticent_app.work.interpreter import keep_responsive

app = QGuiApplication([])
gc.freeze()
keep_responsive(app)
sys.setswitchinterval(1e-6)
collector, rounds = app.findChild(QTimer), 0

def build():
    while rounds < 1000:
        tuple(number for number in range(25))

with ThreadPoolExecutor() as pool:
    building = pool.submit(build)
    for rounds in range(1001):
        garbage = [[] for _ in range(1000)]
        garbage.append(garbage)
        del garbage
        collector.timeout.emit()
    building.result()
print(gc.collect())
"""


def test_collecting_frees_garbage_and_does_not_break_a_worker_s_half_built_tuple():
    command = [sys.executable, "-c", _BUILDS_TUPLES_BESIDE_THE_COLLECTOR]
    outcome = subprocess.run(command, capture_output=True, text=True, check=False)
    assert outcome.returncode == 0, outcome.stderr
    assert int(outcome.stdout) < 1000
