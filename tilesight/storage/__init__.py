"""Where images and models are kept, and for how long."""
