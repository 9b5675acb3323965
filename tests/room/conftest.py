import pytest
from support.rooms import School


@pytest.fixture
def school(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    school = School(tmp_path)
    yield school
    school.close()
