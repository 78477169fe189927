"""Reads data sets as they come: YOLO, COCO, VOC, labelme, MVTec, Tianchi, or good tiles."""

from mcaw.labels.layout import read_dataset, read_good
from mcaw.labels.parts import align, split

__all__ = ["align", "read_dataset", "read_good", "split"]
