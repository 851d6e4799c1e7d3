"""A file or pasted text on its way to the board, with the choices that decide how it is read."""

from dataclasses import dataclass, replace

from core import DataError, Points
from core.reading import AmbiguousNumbers, Table, guess_columns, read_table, take_points


@dataclass(frozen=True, eq=False)
class Upload:
    name: str
    data: bytes | str = b""
    table: Table | None = None
    columns: tuple[int, int, int] | None = None
    decimal: str | None = None
    readings: dict[str, str] | None = None  # where the numbers can be read in two ways: each mark's outcome
    points: Points | None = None
    notes: tuple[str, ...] = ()
    error: str | None = None

    def read(self, *, sheet: str | None = None, encoding: str | None = None) -> Upload:
        """Read the table again. Where that fails the earlier table stays, so that another choice can be made."""
        try:
            table = read_table(self.data, sheet=sheet, encoding=encoding)
            columns = self.columns if encoding and self.table and len(table.names) == len(self.table.names) else None
            return Upload(self.name, self.data, table, columns or guess_columns(table)).take()
        except DataError as error:
            return replace(self, points=None, notes=(), error=str(error))

    def with_column(self, role: int, position: int) -> Upload:
        """Give x, y or the label another column. If that one is in use, the two change places."""
        assert self.columns is not None
        columns = [self.columns[role] if used == position else used for used in self.columns]
        columns[role] = position
        return replace(self, columns=(columns[0], columns[1], columns[2])).take()

    def take(self) -> Upload:
        assert self.table is not None and self.columns is not None
        x, y, label = self.columns
        try:
            reading = take_points(self.table, x=x, y=y, label=label, decimal=self.decimal)
        except DataError as error:
            readings = error.readings if isinstance(error, AmbiguousNumbers) else self.readings
            return replace(self, points=None, notes=(), error=str(error), readings=readings)
        return replace(self, points=reading.points, notes=reading.notes, error=None)
