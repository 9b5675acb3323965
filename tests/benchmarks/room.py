"""A room's replies to 300 pupils who each act every two seconds, beside those to one alone."""

import asyncio
import json
import random
import secrets
import statistics
import subprocess
import sys
import tempfile
import time

import psutil
from tornado.websocket import websocket_connect

SECONDS, EVERY = 10, 2
# The teacher's screen is open on the grid throughout.
TEACHER = """
import sys
import domino_widgets as dw
room = dw.Room(save=sys.argv[1])
print(room.address, flush=True)
for line in sys.stdin:
    print(eval(line), flush=True)
"""
QUIZ = "room.set(dw.Quiz('draw', count=10, mode='test', hand_in=True, title='Week 1'))"


class Pupil:
    async def join(self, address, name):
        site, code = address.split("?code=")
        self.socket = await websocket_connect(f"ws{site[4:]}socket")
        hello = {"code": code, "name": name, "secret": secrets.token_hex(16)}
        await self.socket.write_message(json.dumps(hello))
        self.shown, self.replied = json.loads(await self.socket.read_message()), asyncio.Event()
        self.listening = asyncio.create_task(self.listen())
        return self

    async def listen(self):
        while text := await self.socket.read_message():
            self.heard_at, self.shown = time.perf_counter(), json.loads(text)
            if self.shown["replies"]:
                self.replied.set()

    def action(self, rng):
        """None while it is another's turn."""
        screen = self.shown["screen"]
        if "deck" not in screen:
            if screen["scene"]["outcome"]:
                return {"type": "next-round"}
            return self.shown["moves"] and {"type": "move", "move": rng.choice(self.shown["moves"])}
        deck = screen["deck"]
        choices = [each["answer"] for each in deck["card"]["face"]["choices"]]
        if deck["card"]["given"] or deck["card"]["verdict"]:
            return {"type": "go", "to": deck["number"] % 10 + 1}
        if deck["card"]["face"]["form"] in ("move", "tiles"):
            tile = rng.choice(screen["scene"]["home"]["shown"])
            choices = [f"{tile['id']} {end}".strip() for end in tile.get("targets", [""])]
        return {"type": "answer", "answer": rng.choice(choices or ["7"])}

    async def work(self, rng, every):
        times, end = [], time.monotonic() + SECONDS
        await asyncio.sleep(rng.random() * every)
        while time.monotonic() < end:
            if action := self.action(rng):
                action["revision"] = self.shown["screen"]["revision"]
                message = {"id": secrets.token_hex(6), "view": self.shown["view"], "action": action}
                self.replied.clear()
                start = time.perf_counter()
                await self.socket.write_message(json.dumps(message))
                await self.replied.wait()
                times.append(self.heard_at - start)
            await asyncio.sleep(every)
        return times


async def timed(count, call, every=EVERY):
    """The 95th percentile of replies, their number, and the room's MB and share of a core."""
    with tempfile.TemporaryDirectory() as folder:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-c", TEACHER, folder], **pipes) as teacher:
            address = teacher.stdout.readline().strip()
            pupils = [await Pupil().join(address, f"Pupil {n}") for n in range(count)]
            print(call, file=teacher.stdin, flush=True)
            await asyncio.to_thread(teacher.stdout.readline)
            await asyncio.sleep(2)
            rng, process = random.Random(count), psutil.Process(teacher.pid)
            process.cpu_percent()
            times = await asyncio.gather(*(each.work(rng, every) for each in pupils))
            memory, share = process.memory_info().rss / 1e6, process.cpu_percent()
            teacher.kill()
    times = [each for own in times for each in own]
    return statistics.quantiles(times, n=20)[-1], len(times), memory, share


async def compare(label, usual, loaded):
    (base, *_), (worst, replies, memory, share) = await timed(*usual), await timed(*loaded)
    print(
        f"{label}: {worst / base:.1f} times ({worst * 1000:.1f} ms against {base * 1000:.1f}), "
        f"over {replies} replies, in {memory:.0f} MB and {share:.0f}% of a core"
    )


async def run():
    # Alone, acting every two seconds would give too few replies for a percentile.
    await compare("A test for 300, against one", (1, QUIZ, 0.2), (300, QUIZ))
    tables = "room.tables('draw', 2, seats=[[f'Pupil {n}'] for n in range(%d)], opponents='%s')"
    await compare(
        "Tables for 300, against two", (2, tables % (0, "easy"), 0.2), (300, tables % (0, "easy"))
    )
    easy, hard = ((32, tables % (2, level), 0.3) for level in ("easy", "hard"))
    await compare("Two of 17 tables with a hard bot, against an easy one", easy, hard)


def main():
    asyncio.run(run())
