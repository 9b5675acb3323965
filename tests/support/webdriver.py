"""WebKit and Firefox through Selenium, able to reach only this machine, and a learner in them."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager

from support.engines import find_geckodriver, find_program

WINDOW = (1366, 768)
_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    # The list of downloads would take the focus at some moment of the next test.
    "browser.download.alwaysOpenPanel": False,
    "browser.download.panel.shown": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    # Loopback is reached by number, so no name need ever be looked up.
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}
_FIND = """const [selector, words] = arguments;
return [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(words))"""
# WebKit's driver does not scroll to what is partly in view, even if it would then click on
# JupyterLab's status bar. Each download also takes some of its window, for a bar of its own.
_SCROLL_TO = "arguments[0].scrollIntoView({ block: 'nearest', behavior: 'instant' })"


@contextmanager
def _dead_proxy():
    """A port that we hold and never answer on. All but loopback is sent there."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@contextmanager
def _virtual_screen():
    size = "{}x{}x24".format(*WINDOW)
    command = [find_program("xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def _environment(home):
    # Given its drivers' paths, Selenium never runs its manager. These would stop it downloading.
    os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": str(home)}


@contextmanager
def webkit(home):
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    with _dead_proxy() as proxy, _virtual_screen() as display:
        options = WebKitGTKOptions()
        manual = {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy}
        options.set_capability("proxy", manual | {"noProxy": ["127.0.0.1"]})
        environment = _environment(home) | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = WebKitGTKService(find_program("webkit2gtk-driver"), env=environment)
        with WebKitGTK(options, service) as driver:
            driver.set_window_size(*WINDOW)
            yield driver


@contextmanager
def firefox(home, preferences=None):
    from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService

    with _dead_proxy() as proxy:
        options = FirefoxOptions()
        options.binary_location = find_program("firefox-esr")
        options.add_argument("-headless")
        manual = {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy}
        options.set_capability("proxy", manual)
        downloads = {"browser.download.folderList": 2, "browser.download.dir": str(home)}
        for name, value in (_QUIET_FIREFOX | downloads | (preferences or {})).items():
            options.set_preference(name, value)
        service = FirefoxService(find_geckodriver(), env=_environment(home))
        with Firefox(options, service) as driver:
            driver.set_window_size(*WINDOW)
            yield driver


ENGINES = {"webkit": webkit, "firefox": firefox}


def eventually(look, describe, patience=300):
    deadline = time.monotonic() + patience
    while not (found := look()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.25)
    return found


class Learner:
    """Uses the one widget in a page with real clicks and keys."""

    def __init__(self, driver, address, framed=False):
        self.driver = driver
        driver.switch_to.default_content()
        driver.get(address)
        if framed:
            driver.switch_to.frame(self.find("iframe"))

    def find(self, selector, words=""):
        shown = "return (document.querySelector('.dw') ?? document.body).innerText"
        return eventually(
            lambda: self.driver.execute_script(_FIND, selector, words),
            lambda: f"No {selector} with {words!r} in: {self.driver.execute_script(shown)}",
        )

    def settle(self):
        # In either language, a page says how big Python is while a click waits for it.
        ready = ".dw:not([data-busy], [data-replaying])"
        eventually(lambda: "MB, " not in self.find(ready).text, lambda: "Python has not loaded.")

    def click(self, selector, words=""):
        self.settle()
        target = self.find(selector, words)
        self.driver.execute_script(_SCROLL_TO, target)
        target.click()

    def press(self, label):
        self.click(".dw button", label)

    def confirm(self, label):
        self.press(label)
        self.click(".dw-dialog button", label)

    def write(self, text, button):
        from selenium.webdriver import ActionChains

        # In a sandbox, WebKit gives the focus only to a box that is clicked.
        self.click(".dw-entry input")
        ActionChains(self.driver).send_keys(text).perform()
        self.press(button)

    def play(self, move):
        tile, _, end = move.partition(" ")
        piece = f'.dw-hand [data-piece="{tile}"]'
        self.settle()
        needs_end = self.find(piece).get_dom_attribute("aria-pressed") is not None
        self.click(piece)
        if needs_end:
            self.click(f'.dw-end[data-target="{end}"]')
