"""From labelled frames, or good tiles alone, to a model folder. Needs the `train` extra."""
