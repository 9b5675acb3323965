"""A room on a real JupyterHub: pupils' kernels join it, and so does a phone through its proxy."""

import json
import os
import secrets
import sys
import urllib.request
from pathlib import Path

import pytest
import websocket
from playwright.sync_api import expect
from support.lab import free_port, serving
from support.packages import CLONE
from support.player import Mouse

pytestmark = pytest.mark.hosts
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
TOKEN = secrets.token_hex(16)


def settings(home, port, room_port):
    api = f"http://127.0.0.1:{free_port()}"
    proxy = CLONE / ".ci/node_modules/configurable-http-proxy/bin/configurable-http-proxy"
    return {
        "JupyterHub": {
            "bind_url": f"http://127.0.0.1:{port}",
            "hub_bind_url": f"http://127.0.0.1:{free_port()}",
            "authenticator_class": "null",
            "spawner_class": "simple",
            "services": [
                {"name": "tests", "api_token": TOKEN},
                {"name": "room-7b", "url": f"http://127.0.0.1:{room_port}"},
            ],
            "load_roles": [
                {
                    "name": "tests",
                    "services": ["tests"],
                    "scopes": ["admin:users", "admin:servers", "access:servers"],
                }
            ],
            "tornado_settings": {"slow_spawn_timeout": 300},
        },
        "ConfigurableHTTPProxy": {"api_url": api, "command": ["node", str(proxy)]},
        "Authenticator": {"allow_all": True},
        "SimpleLocalProcessSpawner": {"home_dir_template": f"{home}/{{username}}"},
        "Spawner": {
            "args": ["--allow-root"],
            "env_keep": ["PATH", "PYTHONPATH"],
            "http_timeout": 300,
        },
    }


class User:
    """An account, with its own server, home folder and kernel."""

    def __init__(self, hub, name):
        def post(path):
            request = urllib.request.Request(f"{hub}{path}", b"{}", self.headers)
            with _direct.open(request, timeout=300) as response:
                return json.loads(response.read() or "{}")

        self.headers = {"Authorization": f"token {TOKEN}"}
        post(f"/hub/api/users/{name}")
        post(f"/hub/api/users/{name}/server")
        kernel = post(f"/user/{name}/api/kernels")["id"]
        url = f"ws{hub[4:]}/user/{name}/api/kernels/{kernel}/channels"
        self.socket = websocket.create_connection(
            url, timeout=300, header=self.headers, http_no_proxy=["*"]
        )
        self("import domino_widgets as dw")

    def __call__(self, code, value="None"):
        """Run code in the kernel, and give back the `repr` of a value."""
        id = secrets.token_hex(8)
        content = {"code": code, "silent": False, "user_expressions": {"value": value}}
        header = {"msg_id": id, "msg_type": "execute_request", "session": "tests", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        self.socket.send(json.dumps(message | {"channel": "shell"}))
        while True:
            reply = json.loads(self.socket.recv())
            if reply["msg_type"] == "execute_reply" and reply["parent_header"]["msg_id"] == id:
                assert reply["content"]["status"] == "ok", reply["content"]
                return reply["content"]["user_expressions"]["value"]["data"]["text/plain"]


def test_a_teachers_kernel_holds_a_room_for_two_kernels_and_a_phone(tmp_path, visit):
    port, room_port = free_port(), free_port()
    hub, file = f"http://127.0.0.1:{port}", tmp_path / "hub.json"
    file.write_text(json.dumps(settings(tmp_path, port, room_port)))
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    command = [sys.executable, "-m", "jupyterhub", "-f", str(file)]
    with serving(command, tmp_path, f"{hub}/hub/api", path):
        teacher, ana, luis = (User(hub, name) for name in ("teacher", "ana", "luis"))
        quiz = "dw.Quiz([dw.Question('2 + 2?', 4)], mode='test')"
        public = f"{hub}/services/room-7b/"
        teacher(f"room = dw.Room({quiz}, port={room_port}, public_url={public!r})")
        address = teacher("", "room.address").strip("'")
        local = address.replace(public, f"http://127.0.0.1:{room_port}/")
        ana(f"me = dw.join({local!r}, name='Ana'); me.submit(4); me.hand_in()")
        luis(f"me = dw.join({address!r}, name='Luis'); me.submit(5); me.hand_in()")

        page = visit(address, width=360)
        page.get_by_label("Your name").fill("Mo")
        page.keyboard.press("Enter")
        mo = Mouse(page.locator(".dw-room-stage .dw"))
        page.locator(".dw-entry input").fill("4")
        mo.press("Keep this answer")
        expect(mo.remark).to_contain_text("Your answer: 4")
        assert teacher("", "[row['score'] for row in room.gradebook().rows]") == "[1, 0, 1]"

        teacher("room.tables('block', seed=1, seats=[['Ana', 'Luis']])")
        turns = [pupil("", "bool(me.legal_moves())") for pupil in (ana, luis)]
        mover, other = (ana, luis) if turns == ["True", "False"] else (luis, ana)
        mover("me.play(me.legal_moves()[0])")
        assert [each("", "bool(me.legal_moves())") for each in (mover, other)] == ["False", "True"]
