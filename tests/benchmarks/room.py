"""Thirty users on loopback, each moving α every three seconds for a minute, three times over.

They speak Streamlit's own protocol, as thirty browsers would not fit the machine beside the server.
"""

import asyncio
import random
import statistics
import tempfile
import time
from contextlib import asynccontextmanager

import psutil
import websockets
from browsing import server
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

import roughviz as rv
from benchmarks.common import panel, panel_scores, verdict

USERS, SECONDS, PAUSE = 30, 60, 3
PAGES = ("similarity", "classes", "scale", "reducts", "tune-alpha")


@asynccontextmanager
async def visitor(address, page, query="example=phones"):
    """Yields a function that moves α, and returns the seconds until the page has been sent."""
    slider = None
    async with websockets.connect(
        address.replace("http", "ws") + "/_stcore/stream", max_size=None, proxy=None
    ) as socket:

        async def rerun(alpha=None):
            nonlocal slider, query
            message, start, figures = BackMsg(), time.perf_counter(), 0
            message.rerun_script.page_name, message.rerun_script.query_string = page, query
            if alpha:
                message.rerun_script.widget_states.widgets.add(id=slider).double_array_value.data.append(alpha)
            await socket.send(message.SerializeToString())
            while (reply := ForwardMsg.FromString(await socket.recv())).WhichOneof("type") != "script_finished":
                element = reply.delta.new_element
                assert not element.HasField("exception")
                assert "say error" not in element.html.body
                figures += element.HasField("plotly_chart")
                slider = element.slider.id if element.slider.label.startswith("α") else slider
                query = reply.page_info_changed.query_string or query
            assert figures
            assert not alpha or f"alpha={alpha:g}" in query
            return time.perf_counter() - start

        await rerun()
        yield rerun


async def user(address, seed, moves):
    draw, times = random.Random(seed), []
    await asyncio.sleep(draw.uniform(0, PAUSE))
    async with visitor(address, PAGES[seed % len(PAGES)]) as move:
        start = time.perf_counter()
        for number in range(1, moves + 1):
            await asyncio.sleep(start + number * PAUSE - time.perf_counter())
            times.append(await move(draw.randint(1, 100) / 100))
    return times


async def heavy(address):
    async with visitor(address, "tune-alpha", "example=panel.toml"):
        pass


async def main(address, process):
    alone = statistics.median([seconds for seed in range(len(PAGES)) for seconds in await user(address, seed, 4)])
    print(f"a lone user's median: {alone * 1000:.0f} ms")
    for round_ in range(1, 4):
        runs = await asyncio.gather(*(user(address, 100 * round_ + n, SECONDS // PAUSE) for n in range(USERS)))
        times = [seconds for run in runs for seconds in run]
        worst = statistics.quantiles(times, n=20)[-1]
        print(
            f"round {round_}: {len(times)} moves, no error; median {statistics.median(times) * 1000:.0f} ms, 95th "
            f"percentile {worst * 1000:.0f} ms, {worst / alone:.1f}x ({verdict(worst <= 5 * alone)}); "
            f"{psutil.Process(process.pid).memory_info().rss / 2**20:.0f} MB",
            flush=True,
        )
    async with visitor(address, "similarity") as move:
        start, mapping, times = time.perf_counter(), asyncio.create_task(heavy(address)), []
        while not mapping.done():
            times.append(await move((15 + len(times) % 98 * 10) / 1000))
            await asyncio.sleep(0.3)
        await mapping
    print(
        f"during another user's {time.perf_counter() - start:.0f} s α map of the panel: "
        f"median {statistics.median(times) * 1000:.0f} ms, worst {max(times) * 1000:.0f} ms"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        rv.save(panel(panel_scores(5_000)), f"{folder}/panel.toml")
        with server(folder) as (address, process):
            asyncio.run(main(address, process))
