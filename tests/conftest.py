import pytest
from hypothesis import HealthCheck, settings
from support.pseudo import pseudo  # noqa: F401 (a fixture)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folder(monkeypatch, tmp_path_factory):
    """Work that is handed in saves itself in the working folder, so each test has its own."""
    monkeypatch.chdir(tmp_path_factory.mktemp("working"))
