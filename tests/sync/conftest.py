from contextlib import closing

import pytest

from tests.servers.clouds import KINDS, MemobaseCloud, start_cloud


@pytest.fixture(params=KINDS)
def any_cloud(request):
    with closing(start_cloud(request.param, lambda: request.getfixturevalue("langgraph_url"))) as c:
        yield c


@pytest.fixture
def cloud():
    """For what does not depend on the kind. Memobase duplicates a repeated write."""
    with closing(MemobaseCloud()) as started:
        yield started
