"""The lessons, in order. tests/playground/lessons holds every number and claim in their texts."""

from playground.lessons import (
    circle,
    descent,
    features,
    likelihood,
    line,
    many_classes,
    mistakes,
    optimizers,
    probability,
    regularisation,
)

LESSONS = (
    probability.LESSON,
    line.LESSON,
    circle.LESSON,
    mistakes.LESSON,
    likelihood.LESSON,
    descent.LESSON,
    optimizers.LESSON,
    features.LESSON,
    regularisation.LESSON,
    many_classes.LESSON,
)
