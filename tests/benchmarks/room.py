"""A room on loopback: ten users drag α without a pause, while twenty set it every three seconds.

They speak Streamlit's own protocol, as thirty browsers would not fit the machine beside the server.
"""

import asyncio
import json
import random
import statistics
import tempfile
import time
from contextlib import asynccontextmanager
from functools import partial

import psutil
import websockets
from browsing import server
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

import roughviz as rv
from benchmarks.common import verdict
from benchmarks.shapes import SHAPES

USERS, DRAGGING, SECONDS, PAUSE = 30, 10, 15, 3
HEAVY_SECONDS = 8
HEAVY = (
    ("scale", "example=panel.toml&tab=loss"),
    ("rules", "example=rows.toml&tab=test"),
    ("tune-alpha", "example=readings-decided.toml"),
    ("reducts", "example=panel.toml&search=genetic"),
)
PAGES = ("", "similarity", "classes", "scale", "reducts", "tune-alpha")


@asynccontextmanager
async def visitor(address, page, query="example=phones", figures=True):
    """Yields a function that sets α and gives the seconds until the page has been sent, and one that gets a frame."""
    inbox, state, scenes = None, {"done": 0}, []
    connect = partial(websockets.connect, max_size=None, proxy=None)
    sockets = address.replace("http", "ws")
    async with connect(f"{sockets}/_stcore/stream") as socket, connect(f"{sockets}/roughviz/frames") as frames:

        async def rerun(alpha=None):
            nonlocal inbox, state
            message, start = BackMsg(), time.perf_counter()
            scenes.clear()
            message.rerun_script.page_name, message.rerun_script.query_string = page, query
            if alpha:
                move = {"name": "alpha", "value": alpha, "number": state["done"] + 1}
                sent = {"message": {"session": state["session"], "holds": "", "inputs": [move]}}
                message.rerun_script.widget_states.widgets.add(id=inbox).json_value = json.dumps(sent)
            await socket.send(message.SerializeToString())
            while (reply := ForwardMsg.FromString(await socket.recv())).WhichOneof("type") != "script_finished":
                element = reply.delta.new_element
                assert not element.HasField("exception")
                assert "say error" not in element.html.body
                if element.HasField("bidi_component"):
                    data = json.loads(element.bidi_component.json)
                    scenes.extend([data] if data.get("follows") else [])
                    inbox = element.bidi_component.id if data["key"] == "inbox" else inbox
                    state = data if data["key"] == "outbox" else state
            assert '"figure"' in json.dumps(scenes) or not figures
            assert not alpha or f"alpha={alpha:g}" in state["link"]
            return time.perf_counter() - start

        async def frame(alpha):
            names = [scene["name"] for scene in scenes]
            await frames.send(json.dumps({"ticket": state["ticket"], "alpha": alpha, "scenes": names}))
            assert (await frames.recv()).startswith('{"scenes"')

        await rerun()
        yield rerun, frame


async def dragger(address, seed):
    """Its pictures a second, on a screen of 60. Unlike a browser, it keeps no frame and asks for each."""
    await asyncio.sleep(seed / DRAGGING)
    async with visitor(address, PAGES[seed % len(PAGES)]) as (_, frame):
        start, pictures = time.perf_counter(), 0
        while time.perf_counter() - start < SECONDS + PAUSE:
            pictures += 1
            await asyncio.gather(frame(((10 * seed + pictures) % 100 + 1) / 100), asyncio.sleep(1 / 60))
    return pictures / (SECONDS + PAUSE)


async def user(address, seed, moves, pause=PAUSE):
    draw, times = random.Random(seed), []
    await asyncio.sleep(draw.uniform(0, pause))
    async with visitor(address, PAGES[seed % len(PAGES)]) as (move, _):
        start = time.perf_counter()
        for number in range(1, moves + 1):
            await asyncio.sleep(start + number * pause - time.perf_counter())
            times.append(await move(draw.randint(1, 100) / 100))
    return times


async def beside(address, process, page, query):
    """One visitor opens a heavy page, and leaves after a while. Meanwhile another keeps setting α on the phones."""

    async def heavy():
        async with visitor(address, page, query, figures=False):
            pass

    async with visitor(address, "similarity") as (move, _):
        start, work, times = time.perf_counter(), asyncio.create_task(heavy()), []
        while not work.done() and time.perf_counter() - start < HEAVY_SECONDS:
            times.append(await move(random.randint(100, 9_999) / 10_000))
    seconds, server = time.perf_counter() - start, psutil.Process(process.pid)
    work.cancel()
    await asyncio.sleep(1)
    print(
        f"beside {page}?{query}: {len(times) / seconds:.1f} pages a second for {seconds:.0f} s, worst wait "
        f"{max(times) * 1000:.0f} ms; a second after the visitor left, the server uses "
        f"{await asyncio.to_thread(server.cpu_percent, 1):.0f}% of a core and {server.memory_info().rss >> 20} MB",
        flush=True,
    )


async def main(address, process):
    alone = statistics.median([seconds for seed in range(len(PAGES)) for seconds in await user(address, seed, 5, 0.6)])
    print(f"a lone user's median: {alone * 1000:.0f} ms")
    others = asyncio.gather(*(user(address, 100 + n, SECONDS // PAUSE) for n in range(USERS - DRAGGING)))
    rates = await asyncio.gather(*(dragger(address, n) for n in range(DRAGGING)))
    times = [seconds for run in await others for seconds in run]
    worst = statistics.quantiles(times, n=20)[-1]
    print(
        f"{len(times)} moves, no error; median {statistics.median(times) * 1000:.0f} ms, 95th percentile "
        f"{worst * 1000:.0f} ms, {worst / alone:.1f}x ({verdict(worst <= 5 * alone)}); those who drag get "
        f"{min(rates):.1f} to {max(rates):.1f} pictures a second ({verdict(min(rates) >= 40)}); "
        f"{psutil.Process(process.pid).memory_info().rss >> 20} MB",
        flush=True,
    )
    for page, query in HEAVY:
        await beside(address, process, page, query)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for shape in ("panel", "rows", "readings-decided"):
            rv.save(SHAPES[shape](), f"{folder}/{shape}.toml")
        with server(folder) as (address, process):
            asyncio.run(main(address, process))
