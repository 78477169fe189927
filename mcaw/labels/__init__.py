"""Reads labelled data sets as they come: YOLO, COCO, Pascal VOC, Tianchi, or good tiles alone."""

from mcaw.labels.layout import read_dataset, read_good
from mcaw.labels.parts import align, split

__all__ = ["align", "read_dataset", "read_good", "split"]
