"""Networks and their losses, in PyTorch. Serving on a CPU never imports this package."""
