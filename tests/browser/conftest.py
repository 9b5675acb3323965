import pytest
from playwright.sync_api import expect, sync_playwright
from support.lab import Server, launch, new_page

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("lab"))
    with server.running():
        yield server


@pytest.fixture
def run(browser, server):
    """Run cells in a new notebook in JupyterLab. The test fails on any error in our script."""
    opened = []

    def run(*cells, **page_options):
        name = server.write("import domino_widgets as dw", *cells)
        opened.append(server.open(new_page(browser, **page_options), name))
        opened[-1].run_all()
        return opened[-1]

    yield run
    errors = [error for notebook in opened for error in notebook.page.errors if "blob:" in error]
    for notebook in opened:
        notebook.close()
    assert not errors


@pytest.fixture
def visit(browser):
    """Open a file or an address. The test fails on any script error in the page."""
    pages = []

    def visit(where, **page_options):
        pages.append(new_page(browser, **page_options))
        pages[-1].goto(where if isinstance(where, str) else where.as_uri())
        return pages[-1]

    yield visit
    for page in pages:
        page.context.close()
    assert not [error for page in pages for error in page.errors]
