"""Ten lessons, each a scene on the live board and a short text beside it."""

from dataclasses import replace

from playground.lessons.catalogue import LESSONS
from playground.scene import Scene, opening_scene
from playground.settings import Spec

__all__ = ["LESSONS", "lesson_number", "with_lesson"]


def lesson_number(value: object) -> int:
    number: int = Spec("The lesson", "", int, 1, len(LESSONS)).parse(value)
    return number


def with_lesson(scene: Scene, number: int | None) -> Scene:
    """A lesson's scene, with the visitor's own set aside. None brings their own back."""
    own = scene if scene.lesson is None else scene.aside or opening_scene()
    return own if number is None else replace(LESSONS[number - 1].scene(), lesson=number, aside=own)
