"""A class on one server, and the most clicks that one server can answer. docs/hosting.md describes the method."""

import argparse
import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from time import perf_counter
from typing import NamedTuple

import numpy as np
import psutil

from benchmarks.baseline import baseline_server
from benchmarks.connection import connected
from benchmarks.timing import print_table
from benchmarks.visitors import BaselineVisitor, PageVisitor, Visitor
from harness.server import Server

QUERY = "degree=6"  # as in the baseline app
ARRIVAL_GAP = 0.15  # seconds between one visitor opening the page and the next
PATIENCE = 15.0  # seconds after the last click, when those still unanswered count as lost
MEMORY_READINGS = 10
HURRIED_VISITORS = 8  # enough that the server always has a click waiting


async def admit[Kind: Visitor](stack: AsyncExitStack, server: Server, kind: type[Kind], count: int) -> list[Kind]:
    """Visitors who have the page open until the stack closes."""
    visitors = [kind(await stack.enter_async_context(connected(server.url, QUERY)), seed) for seed in range(count)]
    async with asyncio.TaskGroup() as group:
        for visitor in visitors:
            group.create_task(visitor.arrive())
            await asyncio.sleep(ARRIVAL_GAP)
    return visitors


async def click_steadily(visitor: PageVisitor, seconds: float, every: float, hovers: bool) -> None:
    """One click at a random moment of each period. It is timed from that moment, however late it could be sent."""
    start = perf_counter()
    for period in range(int(seconds / every)):
        when = start + every * (period + visitor.random.random())
        if hovers:
            await asyncio.sleep(when - 0.1 - perf_counter())
            visitor.hover()
        await asyncio.sleep(when - perf_counter())
        visitor.click(when)
    with suppress(TimeoutError):
        await asyncio.wait_for(visitor.answered(), PATIENCE)


async def hold_class(server: Server, options: argparse.Namespace) -> None:
    process = psutil.Process(server.process.pid)
    memory: list[tuple[str, float]] = []

    def note(moment: str) -> None:
        memory.append((moment, process.memory_info().rss / 1e6))

    async def drop_in() -> None:
        async with AsyncExitStack() as stack:
            await admit(stack, server, PageVisitor, 1)

    async def watch() -> float:
        peak, start = 0.0, perf_counter()
        for reading in range(1, MEMORY_READINGS + 1):
            while perf_counter() - start < (due := options.seconds * reading / MEMORY_READINGS):
                peak = max(peak, process.memory_info().rss / 1e6)
                await asyncio.sleep(0.1)
            note(f"After {due:g} s")
        return max(peak, *(megabytes for _, megabytes in memory))

    await drop_in()
    note("After one visit")
    async with AsyncExitStack() as stack:
        visitors = await admit(stack, server, PageVisitor, options.visitors)
        for visitor in visitors:
            visitor.sees_the_tab = options.tab_in_sight
        note("All have arrived")
        process.cpu_percent()
        clicking = (click_steadily(visitor, options.seconds, options.every, options.hover) for visitor in visitors)
        peak, _ = await asyncio.gather(watch(), asyncio.gather(*clicking))
        busy = process.cpu_percent()
    waits = 1000 * np.concatenate([visitor.waits for visitor in visitors])
    clicks, lost = sum(len(each.clicked) for each in visitors), sum(each.unanswered for each in visitors)
    print_table(
        f"{options.visitors} visitors, a click every {options.every:g} s each, for {options.seconds:g} s",
        ["Clicks", "Lost", "Median ms", "95% ms", "Slowest ms", "Server CPU %", "Peak MB"],
        [[clicks, lost, *np.percentile(waits, [50, 95, 100]).tolist(), busy, peak]],
    )

    await asyncio.sleep(options.after)
    note(f"{options.after:g} s after they left")
    await drop_in()
    await asyncio.sleep(1)
    note("After the next visit")
    print_table("The server's resident memory", ["When", "MB"], memory)


class Pace(NamedTuple):
    clicks_a_second: float
    cpu_ms_a_click: float


async def saturate[Kind: Visitor](
    server: Server, kind: type[Kind], turn: Callable[[Kind], Awaitable[None]], seconds: float
) -> Pace:
    """Every visitor starts a new turn as soon as the last has ended."""
    process = psutil.Process(server.process.pid)

    async def hurry(visitor: Kind) -> None:
        while perf_counter() - start < seconds:
            await turn(visitor)

    async with AsyncExitStack() as stack, asyncio.timeout(seconds + 120):
        visitors = await admit(stack, server, kind, HURRIED_VISITORS)
        await asyncio.gather(*map(turn, visitors))  # to warm up
        start, used = perf_counter(), sum(process.cpu_times())
        await asyncio.gather(*map(hurry, visitors))
        clicks = sum(len(visitor.waits) - 1 for visitor in visitors)
        return Pace(clicks / (perf_counter() - start), 1000 * (sum(process.cpu_times()) - used) / clicks)


async def click(visitor: Visitor) -> None:
    visitor.click()
    await visitor.answered()


async def click_and_settle(visitor: PageVisitor) -> None:
    await click(visitor)
    await visitor.settle()


def compare_saturation(seconds: float) -> None:
    with baseline_server() as server:
        baseline = asyncio.run(saturate(server, BaselineVisitor, click, seconds))
    paces = {"Baseline app": baseline}
    for name, turn in (("Ours, clicks alone", click), ("Ours, the tab refreshed after each", click_and_settle)):
        with Server() as server:
            paces[name] = asyncio.run(saturate(server, PageVisitor, turn, seconds))
    print_table(
        f"Saturation: {HURRIED_VISITORS} visitors who never pause, for {seconds:g} s",
        ["Server", "Clicks a second", "CPU ms a click", "Times the baseline"],
        [[name, *pace, pace.clicks_a_second / baseline.clicks_a_second] for name, pace in paces.items()],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--visitors", type=int, default=60, help="in the class; 0 leaves the class out")
    parser.add_argument("--every", type=float, default=2, help="seconds for each click of a visitor")
    parser.add_argument("--seconds", type=float, default=300, help="for which the class clicks")
    parser.add_argument("--hover", action="store_true", help="rest a mouse on the board before each click")
    parser.add_argument("--tab-in-sight", action="store_true", help="everybody's screen shows the Model tab too")
    parser.add_argument("--after", type=float, default=150, help="seconds to wait after the class has left")
    parser.add_argument("--saturate", type=float, default=20, help="seconds for each server; 0 leaves this out")
    options = parser.parse_args()
    if options.visitors:
        with Server() as server:
            asyncio.run(hold_class(server, options))
    if options.saturate:
        compare_saturation(options.saturate)


if __name__ == "__main__":
    main()
