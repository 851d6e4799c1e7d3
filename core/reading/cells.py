"""A column of text as one run of bytes, which NumPy and Arrow can both work on without a loop in Python.

Arrays cross between the two as raw buffers, because Arrow's own converters import pandas.
"""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from core.arrays import Bools, Floats, Ints


@dataclass(frozen=True, eq=False)
class Cells:
    data: bytes  # UTF-8
    offsets: NDArray[np.int32]  # cell i is data[offsets[i]:offsets[i + 1]]

    @classmethod
    def from_lengths(cls, data: bytes, lengths: Ints) -> Self:
        offsets = np.zeros(len(lengths) + 1, dtype=np.int32)
        np.cumsum(lengths, out=offsets[1:])
        return cls(data, offsets)

    @classmethod
    def from_texts(cls, texts: list[str]) -> Self:
        encoded = [text.encode() for text in texts]
        return cls.from_lengths(b"".join(encoded), np.array([len(cell) for cell in encoded], dtype=np.intp))

    @classmethod
    def from_arrow(cls, array: Any) -> Self:
        _, offsets, data = array.buffers()
        ends = np.frombuffer(offsets, np.int32, len(array) + 1, 4 * array.offset)
        return cls(bytes(memoryview(data or b"")[ends[0] : ends[-1]]), ends - ends[0])

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, row: int) -> str:
        return self.data[self.offsets[row] : self.offsets[row + 1]].decode()

    @property
    def lengths(self) -> NDArray[np.int32]:
        return np.diff(self.offsets)

    def texts(self) -> list[str]:
        return [self.data[start:end].decode() for start, end in pairwise(self.offsets.tolist())]

    def take(self, rows: Ints) -> Self:
        import pyarrow as pa

        indices = pa.Array.from_buffers(pa.int64(), len(rows), [None, pa.py_buffer(rows.astype(np.int64))])
        return self.from_arrow(self._arrow().take(indices))

    def replace(self, old: str, new: str) -> Self:
        import pyarrow.compute as pc

        needle = old.encode()
        found = needle[-1:] in self.data and needle in self.data  # a single byte is far quicker to look for
        return self.from_arrow(pc.replace_substring(self._arrow(), old, new)) if found else self

    def factorize(self) -> tuple[Ints, Self]:
        """Each cell's position among the distinct cells, and those."""
        if len(self.data) == len(self) and self.lengths.all():  # a byte each, as labels often are, needs no hashing
            raw = np.frombuffer(self.data, np.uint8).astype(np.intp)
            present = np.bincount(raw) > 0
            return (np.cumsum(present) - 1)[raw], self.from_texts([chr(byte) for byte in np.flatnonzero(present)])
        encoded = self._arrow().dictionary_encode()
        codes = np.frombuffer(encoded.indices.buffers()[1], np.int32, len(self))
        return codes.astype(np.intp), self.from_arrow(encoded.dictionary)

    def floats(self, where: Bools) -> Floats:
        """The nearest float to each chosen cell, else NaN. `ValueError` unless they are as a program writes them."""
        parsed = self._arrow(where).cast("float64")
        values = np.frombuffer(parsed.buffers()[1], np.float64, len(self))
        return values if where.all() else np.where(where, values, np.nan)

    def _arrow(self, where: Bools | None = None) -> Any:
        import pyarrow as pa

        valid = None if where is None else pa.py_buffer(np.packbits(where, bitorder="little"))
        return pa.StringArray.from_buffers(len(self), pa.py_buffer(self.offsets), pa.py_buffer(self.data), valid)
