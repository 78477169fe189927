"""How well a model finds a data set's defects, and which thresholds serve it best."""

from mcaw.evaluation.run import Evaluation, evaluate
from mcaw.evaluation.scores import ClassScores, Scores, score
from mcaw.evaluation.thresholds import choose_thresholds

__all__ = ["ClassScores", "Evaluation", "Scores", "choose_thresholds", "evaluate", "score"]
