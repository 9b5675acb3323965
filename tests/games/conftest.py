import pytest
from support.outside import site_packages


@pytest.fixture
def site(tmp_path):
    with site_packages(tmp_path / "site") as folder:
        yield folder
