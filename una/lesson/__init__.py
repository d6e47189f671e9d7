"""The teaching table. Each learner has a lesson of their own, so nobody waits."""

from una.lesson.table import Lesson

__all__ = ["Lesson"]
