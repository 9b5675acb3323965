"""A real JupyterLab on loopback, and a notebook open in it."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from urllib.parse import urlsplit

import nbformat

from support.chromium import find_chromium

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
LAB_FLAGS = [
    "--no-browser",
    "--allow-root",
    "--ip=127.0.0.1",
    "--ServerApp.port_retries=0",
    "--LabApp.expose_app_in_browser=True",
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]
_PANEL = "jupyterapp.shell.currentWidget"
_KERNEL = f"{_PANEL}.sessionContext.session.kernel"
_OPEN = """async path => {
  const panel = await jupyterapp.commands.execute("docmanager:open", { path });
  await panel.revealed;
  while (jupyterapp.shell.currentWidget !== panel) await new Promise(requestAnimationFrame);
}"""
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=CHROMIUM_FLAGS)


def new_page(browser, width=1280, height=1000, **options):
    """A page that can reach only this machine, and that keeps its script errors in `errors`."""
    context = browser.new_context(viewport={"width": width, "height": height}, **options)
    local = ("127.0.0.1", "localhost", None)
    context.route(lambda url: urlsplit(url).hostname not in local, lambda route: route.abort())
    page = context.new_page()
    page.errors = []
    page.on("pageerror", lambda error: page.errors.append(error.stack or error.message))
    return page


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serving(command, home, url, environment=None, cwd=None):
    """Run a server with settings of its own until the block ends."""
    private = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    folders = {name: str(home / name.lower()) for name in private}
    home.mkdir(parents=True, exist_ok=True)
    with (home / "server.log").open("wb") as log:
        process = subprocess.Popen(
            command,
            env=os.environ | folders | (environment or {}),
            cwd=cwd or home,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        deadline = time.monotonic() + 600
        while not _answers(url):
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError((home / "server.log").read_text(encoding="utf-8"))
            time.sleep(0.2)
        yield
    finally:
        process.terminate()
        process.wait(60)


def _answers(url):
    try:
        _direct.open(url, timeout=5).close()
    except OSError:
        return False
    return True


class Server:
    """`domino-widgets lab`, started as a user would start it."""

    def __init__(self, home, command=(sys.executable, "-m", "domino_widgets", "lab")):
        self.home, self.folder = home, home / "lessons"
        port, self.token = free_port(), secrets.token_hex(16)
        self.url = f"http://127.0.0.1:{port}"
        secret = f"--IdentityProvider.token={self.token}"
        self.command = [*map(str, command), str(self.folder), f"--port={port}", secret, *LAB_FLAGS]

    def running(self):
        return serving(self.command, self.home, f"{self.url}/api")

    def write(self, *cells):
        """A new notebook of these code cells. Returns its name."""
        name = f"{secrets.token_hex(4)}.ipynb"
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        code = [nbformat.v4.new_code_cell(cell) for cell in cells]
        nbformat.write(nbformat.v4.new_notebook(cells=code, metadata=kernel), self.folder / name)
        return name

    @contextmanager
    def busy(self, notebook):
        """Keep a notebook's kernel from answering until the block ends."""
        flag = secrets.token_hex(4)
        notebook.start(f"import os, time\nwhile not os.path.exists({flag!r}): time.sleep(0.05)")
        yield
        (self.folder / flag).touch()

    def open(self, page, name):
        """Open a notebook, first loading JupyterLab unless the page has it already."""
        if page.url.startswith(self.url):
            page.evaluate(_OPEN, name)
        else:
            workspace = secrets.token_hex(4)
            page.goto(f"{self.url}/lab/workspaces/{workspace}/tree/{name}?token={self.token}")
        return Notebook(page)


class Notebook:
    def __init__(self, page):
        self.page = page
        self.wait_until_idle()
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        if page.viewport_size["width"] < 800:
            page.evaluate("jupyterapp.shell.collapseLeft()")

    def wait_until_idle(self):
        idle = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
        self.page.wait_for_function(f"{idle} === 'idle'", timeout=60_000)

    def command(self, name, **arguments):
        run = "([name, args]) => jupyterapp.commands.execute(name, args).then(() => null)"
        self.page.evaluate(run, [name, arguments])

    def run_all(self):
        self.command("notebook:run-all-cells")
        self.wait_until_idle()

    def restart(self):
        self.page.evaluate(f"{_PANEL}.sessionContext.restartKernel()")
        self.wait_until_idle()

    def start(self, code):
        """Run code in the kernel without waiting for it."""
        self.page.evaluate(f"code => void {_KERNEL}.requestExecute({{code}})", code)

    def python(self, code):
        """Run statements in the kernel. The last is an expression, given back as JSON."""
        *statements, expression = code.split("; ")
        run = f"""async ([code, value]) => (await {_KERNEL}.requestExecute(
            {{code, silent: true, user_expressions: {{value}}}}).done).content"""
        wrapped = f"__import__('json').dumps({expression}).encode().hex()"
        reply = self.page.evaluate(run, ["; ".join(statements), wrapped])
        assert reply["status"] == "ok", reply
        value = reply["user_expressions"]["value"]
        assert value["status"] == "ok", value
        return json.loads(bytes.fromhex(value["data"]["text/plain"].strip("'")))

    def watch_commands(self):
        """From now on, note every Lab command that runs. `commands_run` lists them."""
        self.page.evaluate(
            """() => { window.commandsRun = [];
            jupyterapp.commands.commandExecuted.connect((_, run) => commandsRun.push(run.id)) }"""
        )

    def commands_run(self):
        # Lab's menus ask for the kernel whenever they like.
        return [name for name in self.page.evaluate("commandsRun") if "get-kernel" not in name]

    def close_tab(self):
        """Stop the kernel and close the notebook unsaved, but leave JupyterLab open."""
        self.page.evaluate(f"{_PANEL}.sessionContext.shutdown()")
        self.page.evaluate(f"{_PANEL}.dispose()")

    def close(self):
        self.page.evaluate(f"{_PANEL}.sessionContext.shutdown()")
        self.page.context.close()
