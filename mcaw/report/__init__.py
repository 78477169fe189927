"""One self-contained HTML page on how well a model did."""

from mcaw.report.page import write_report

__all__ = ["write_report"]
