"""Cameras in and verdicts out. An adapter is imported only when it is configured."""
