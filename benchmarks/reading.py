"""Reading files: time against `pandas.read_csv` given the right options, extra peak memory, and growth with size."""

import io
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import Any

import numpy as np
import psutil

from benchmarks.timing import medians, print_table
from core.reading import read_points
from core.reading.limits import TooLarge

SIZES = (2_000, 20_000, 200_000)
# For each format: how a row is written, and the options that pandas needs for it.
FORMATS: dict[str, tuple[Callable[[int, float, float, int], str], dict[str, Any]]] = {
    "comma, 17 digits": (lambda i, x, y, c: f"{x},{y},{c}", {}),
    "comma, 3 decimals": (lambda i, x, y, c: f"{x:.3f},{y:.3f},{c}", {}),
    "comma, whole numbers": (lambda i, x, y, c: f"{50 + 10 * x:.0f},{5e4 + 1e4 * y:.0f},{c}", {}),
    "R, with NA": (lambda i, x, y, c: f'"{i}",{x if i % 97 else "NA"},{y},"{"ab"[c]}"', {"index_col": 0}),
    "decimal comma": (lambda i, x, y, c: f"{x:.4f};{y:.4f};{c}".replace(".", ","), {"sep": ";", "decimal": ","}),
    "thousands": (lambda i, x, y, c: f'"{x * 1e5:,.2f}",{y:.4f},{c}', {"thousands": ","}),
    "spaces": (lambda i, x, y, c: f"{x:12.6f} {y:12.6f} {c}", {"sep": r"\s+"}),
    "GBK": (lambda i, x, y, c: f"{x:.6f},{y:.6f},{'否是'[c]}", {"encoding": "gbk"}),
    "UTF-16": (lambda i, x, y, c: f"{x:.6f}\t{y:.6f}\t{c}", {"sep": "\t", "encoding": "utf-16"}),
}


def rows(count: int) -> list[tuple[int, float, float, int]]:
    xy = np.random.default_rng(0).normal(size=(count, 2)).tolist()
    return [(i, x, y, int(x > y)) for i, (x, y) in enumerate(xy, 1)]


def text_file(name: str, count: int) -> bytes:
    write, options = FORMATS[name]
    titles = ['""'] * ("index_col" in options) + ["x", "y", "kind"]
    lines = [options.get("sep", ",").replace(r"\s+", " ").join(titles), *(write(*row) for row in rows(count)), ""]
    return "\r\n".join(lines).encode(options.get("encoding", "utf-8"))


def workbook_file(count: int) -> bytes:
    import openpyxl  # type: ignore[import-untyped]

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in [("", "x", "y", "kind"), *rows(count)]:
        sheet.append(row[1:])
    book.save(file := io.BytesIO())
    return file.getvalue()


def _peak_growth(data: bytes) -> float:
    read_points(b"1,2,0\n3,4,1\n")  # loads the libraries
    process = psutil.Process()
    before = peak = process.memory_info().rss
    reader = threading.Thread(target=read_points, args=(data,))
    reader.start()
    while reader.is_alive():
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.001)
    return (peak - before) / 2**20


def extra_memory(data: bytes) -> float:
    """Megabytes, sampled in a new process so that memory freed by earlier runs cannot hide any."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_peak_growth, data).result()


def _refuse(data: bytes) -> None:
    try:
        read_points(data)
    except TooLarge:
        return
    raise AssertionError("A file past a limit was read.")


def main() -> None:
    import pandas as pd

    def with_pandas(data: bytes, options: dict[str, Any]) -> object:
        return pd.read_csv(io.BytesIO(data), **options)

    results: list[list[object]] = []
    for name, (_, options) in FORMATS.items():
        files = [text_file(name, size) for size in SIZES]
        calls: list[Callable[[], object]] = [partial(read_points, file) for file in files]
        times = medians([*calls, partial(with_pandas, files[-1], options)], 9)
        results.append([name, *times, times[-2] / times[-1], extra_memory(files[-1])])
    files = [workbook_file(size) for size in SIZES]
    times = medians([partial(read_points, file) for file in files], 3)
    results.append(["XLSX", *times, "", "", extra_memory(files[-1])])
    columns = ["format", *(f"{size:,} rows" for size in SIZES), "pandas", "ratio", "extra MB"]
    print_table(f"Reading a file, in ms. The last three columns are for {SIZES[-1]:,} rows.", columns, results)
    refusals = {
        "30 MB": b"1.5,2.5,0\n" * 3_000_000,
        "1,000,000 rows": b"1.25,2.25,0\n" * 1_000_000,
        "20,001 columns": (b"1," * 20_000 + b"0\n") * 600,
        "XLSX, 210,000 rows": workbook_file(210_000),
    }
    times = medians([partial(_refuse, data) for data in refusals.values()], 3)
    print_table("Refusing a file past a limit", ["file", "ms"], zip(refusals, times, strict=True))


if __name__ == "__main__":
    main()
