"""Putting a file on the board, whether it holds a table or a scene."""

import sys
from dataclasses import replace
from pathlib import Path

from core import DataError
from core.reading import MAX_BYTES
from playground.lessons import with_lesson
from playground.scene_format import from_file, is_scene_file
from playground.upload import Upload
from playground.visit import Visit


def open_data(visit: Visit, name: str, data: bytes | str) -> None:
    if not (isinstance(data, bytes) and is_scene_file(data)):
        show_upload(visit, Upload(name, data).read())
        return
    try:
        scene = from_file(data)
    except DataError as error:
        visit.upload = Upload(name, error=str(error))
    else:
        visit.change(scene if scene.lesson is None else replace(scene, aside=with_lesson(visit.scene, None)))
        visit.upload = Upload(name, notes=("Opened the scene, with its settings.",))


def show_upload(visit: Visit, upload: Upload) -> None:
    """The visitor's points stay unless the upload gave new ones."""
    visit.upload = upload
    if upload.points is not None:
        visit.change(visit.scene.with_data(upload.points))


def command_line_file() -> Path | None:
    """The only file that the server ever reads: one that its owner named when starting it."""
    return Path(sys.argv[2]) if len(sys.argv) == 3 and sys.argv[1] == "--open" else None


def open_command_line_file(visit: Visit) -> None:
    if (path := command_line_file()) is None:
        return
    try:
        with path.open("rb") as file:
            open_data(visit, path.name, file.read(MAX_BYTES + 1))
    except OSError as error:
        visit.upload = Upload(path.name, error=f"The file cannot be read: {error.strerror}.")
