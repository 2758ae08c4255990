import pytest

from tests.client.rig import Rig


@pytest.fixture
def rig():
    rig = Rig()
    yield rig
    rig.close()
