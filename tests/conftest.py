import pytest
from hypothesis import HealthCheck, settings
from support.pseudo import pseudo  # noqa: F401 (a fixture)

from domino_widgets.publish import head_start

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


@pytest.fixture(scope="session", autouse=True)
def usual_budget():
    """An exported board leaves every move to Python, unless its test asks for `with_head_start`."""
    usual, head_start.BUDGET = head_start.BUDGET, 0
    return usual


@pytest.fixture
def with_head_start(monkeypatch, usual_budget):
    monkeypatch.setattr(head_start, "BUDGET", usual_budget)
