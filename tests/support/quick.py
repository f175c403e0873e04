"""`pytest --quick` skips every test that needs more than this process.

A test is skipped at the moment when it, or one of its fixtures, starts a program or opens a port.
So browsers, servers and PostgreSQL are left out with no list to keep. Tests of over a second are
left out too: by their folder, or by the mark `slow`.
"""

import sys
import threading

import pytest

_OUTSIDE = {"subprocess.Popen", "os.fork", "socket.bind"}
_BY_THE_THOUSAND = {"bots", "simulator", "solver", "training"}
_testing = threading.local()


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only what runs in this process")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: takes over a second, so --quick leaves it out")
    if config.getoption("--quick"):
        sys.addaudithook(_stay_inside)


def pytest_runtest_setup(item):
    _testing.now = True
    slow = item.get_closest_marker("slow") or item.path.parent.name in _BY_THE_THOUSAND
    # Playwright starts its program from an event loop of its own, which would swallow the skip.
    if (slow or "browser" in item.fixturenames) and item.config.getoption("--quick"):
        pytest.skip("slow")


def _stay_inside(event, args):
    if event in _OUTSIDE and getattr(_testing, "now", False):
        pytest.skip("needs another process or a port")
