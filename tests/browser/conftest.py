import pytest
from playwright.sync_api import expect, sync_playwright
from support.lab import Server, launch, new_page
from support.player import Mouse

expect.set_options(timeout=20_000)
# Drawing every frame of every flight and fade would double what a test costs.
Mouse.animation_rate = 20


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("lab"))
    with server.running():
        yield server


@pytest.fixture(scope="session")
def spare_pages():
    """Pages with JupyterLab loaded and no notebook open, by width. Loading outlasts most tests."""
    return {}


@pytest.fixture
def run(browser, server, spare_pages):
    """Run cells in a new notebook and kernel. The test fails on any error in our script."""
    opened = []

    def run(*cells, width=1280, reduced_motion="no-preference"):
        page = spare_pages.pop(width, None) or new_page(browser, width)
        page.errors.clear()
        page.emulate_media(reduced_motion=reduced_motion)
        opened.append(server.open(page, server.write("import domino_widgets as dw", *cells)))
        opened[-1].run_all()
        return opened[-1]

    yield run
    errors = [error for notebook in opened for error in notebook.page.errors if "blob:" in error]
    for notebook in opened:
        # After a reload, Lab may still be on its way to the old address when the next test begins.
        if notebook.page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload":
            notebook.close()
        else:
            notebook.close_tab()
            spare_pages[notebook.page.viewport_size["width"]] = notebook.page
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
